// What constructors, assignments and destructors do to an object's bases and fields.
import { comma } from "../../../check/build";
import { ANONYMOUS } from "../../../check/declarations/members";
import { memberOf } from "../../../check/expressions/access";
import type { Routine } from "../../../check/routine";
import { label, step } from "../../../check/statements";
import { evaluation, NOTHING, sequence, type Action, type Typed } from "../../../check/tree";
import { referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { CType } from "../../../program/types";
import type { MemberInitialiser, QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { inside, type ClassInfo, type Field } from "../entities";
import { memberwiseAssignment } from "../expressions/assignments";
import { asBase, asPart } from "../expressions/class-casts";
import type { Self } from "../functions/bodies";
import { needsValue } from "../leniency/declarations";
import { findMember, lookUp, lookUpQualified, typeFrom } from "../names";
import { copying, defaultInitialiser, initialiser, withTable } from "../objects/construction";
import { when } from "../objects/effects";
import { destruction, isFresh, type Make } from "../objects/lifetimes";
import { expiring } from "../objects/moves";
import { initialiserOf, type Given } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import { classOf, isSame, isTrivial } from "../types";
import { giveTable, hasPlan, planOf, type Plan } from "./tables";
import { isAbstract } from "./virtuals";

/** The part that a member initialiser names. Null for the class itself, which it delegates to. */
function partNamed(c: CppChecker, owner: ClassInfo, qualified: QualifiedName): Field | null {
  const { name } = qualified;
  const field = owner.names.get(name.text);
  if (field?.kind === "field" && field.owner === owner) return field;
  // A parameter may have the name of a base.
  const declaring = qualified.templateArguments ? c : c.in(inside(owner, c.environment.unit));
  const isKnown = qualified.qualifiers.length > 0 || lookUp(declaring, name.text);
  const meaning = isKnown ? lookUpQualified(declaring, qualified) : findMember(c, owner, name);
  if (meaning.kind === "type" || meaning.kind === "template" || meaning.kind === "alias") {
    const type = typeFrom(declaring, meaning, qualified, "not-class");
    if (isSame(type, owner.type)) return null;
    const base = owner.parts.find(({ member, isBase }) => isBase && isSame(member.type, type));
    if (base) return base;
  }
  const isInherited = meaning === owner.inherited.get(name.text);
  throw c.findings.refuse(isInherited ? "inherited-initialiser" : "misplaced-initialiser", name, {
    name: name.text,
  });
}

/** Ends a part, or with null all of them. A virtual base is left to the whole object. */
function ending(c: CppChecker, plan: Plan, self: Typed, part: Field | null): Typed {
  const { span, type } = self;
  const object = part ? memberOf(self, part.member, span) : asPart(self, type, 0);
  const [table, end] = [plan.tableFor(part), destruction(c, object, span)];
  const planned = table ? comma(giveTable(object, table), end, span) : end;
  return part?.virtual ? when(plan.isWhole, planned) : planned;
}

/** Makes the bases, gives the object its class's table, and makes the fields. */
function eachPart(
  c: CppChecker,
  routine: Routine,
  owner: ClassInfo,
  self: Self,
  span: Span,
  make: (part: Field, target: (at: Span) => Typed) => Action,
): Action {
  const plan = planOf(c, routine, owner, self(span));
  const own = plan.tableFor(null);
  const made = (part: Field): Action => {
    const { member, virtual, isBase } = part;
    const target = (at: Span): Typed =>
      withTable(memberOf(self(at), member, at), plan.tableFor(part));
    const action = routine.guard()(c.attempt(() => make(part, target)) ?? NOTHING);
    if (!isTrivial(member.type, "destroy") && !owner.type.record.isUnion)
      routine.onUnwinding((at) => ending(c, plan, self(at), part));
    // What the next base is given may need a virtual base, and so the object's own table.
    if (!virtual)
      return isBase && own ? sequence(action, evaluation(giveTable(self(span), own))) : action;
    const past = Symbol();
    return sequence(
      { kind: "branch", value: plan.isWhole, when: false, target: past },
      action,
      label(past),
    );
  };
  // An abstract class is never whole.
  const bases = owner.parts.filter(
    ({ isBase, virtual }) => isBase && !(virtual && isAbstract(owner)),
  );
  return sequence(
    evaluation(plan.start),
    ...bases.map(made),
    evaluation(plan.adopt),
    ...owner.parts.filter(({ isBase }) => !isBase).map(made),
  );
}

/** A base without its virtual bases is no place to make a whole object in, so that is moved there. */
function givenFor(c: CppChecker, type: CType, given: Given): Given {
  const [only] = "items" in given && given.items.length === 1 ? given.items : [];
  if (!hasPlan(type) || !only || only.kind === "braces" || !isFresh(only)) return given;
  return { kind: "direct", items: [expiring(c, only)] };
}

/** In the order of their declaration, whatever the order of the list. `given` is the parameters. */
export function constructParts(
  c: CppChecker,
  routine: Routine,
  owner: ClassInfo,
  self: Self,
  list: readonly MemberInitialiser[],
  given: readonly Typed[],
  span: Span,
): Action {
  const written = (item: MemberInitialiser, target: Typed): Action =>
    sequence(
      step(c, item.span),
      evaluation(
        initialiser(
          c,
          target.type,
          givenFor(c, target.type, initialiserOf(c, item.value)),
          item.span,
        )(target),
      ),
    );
  const items = new Map(list.map((item) => [partNamed(c, owner, item.name), item]));
  const delegation = items.get(null);
  if (delegation) {
    const plan = planOf(c, routine, owner, self(span));
    const target = withTable(self(delegation.name.span), plan.tableFor(null));
    const action = routine.guard()(written(delegation, target));
    routine.onUnwinding((at) => ending(c, plan, self(at), null));
    return sequence(evaluation(plan.start), action);
  }
  return eachPart(c, routine, owner, self, span, (part, target) => {
    const { member } = part;
    const item = items.get(part);
    if (item) return written(item, target(item.name.span));
    if (!part.initialiser && owner.type.record.isUnion) return NOTHING;
    const anonymous = member.name === ANONYMOUS ? classOf(member.type) : null;
    const inner = [...items].flatMap(([field, one]) =>
      field && anonymous?.names.has(field.member.name)
        ? written(one, memberOf(self(one.name.span), field.member, one.name.span))
        : [],
    );
    if (inner.length > 0) return sequence(...inner);
    if (!part.initialiser && needsValue(member.type) && !c.frame?.callable.special)
      c.findings.tolerate("missing-initialiser", span, { name: member.name });
    let make: Make;
    if (part.isBase && classOf(member.type) === c.frame?.callable.forwardsTo)
      make = initialiser(c, member.type, { kind: "direct", items: given }, span);
    else if (part.initialiser) {
      // The constructor's parameters must not hide what a member's own initialiser mentions.
      const declaring = c.in(inside(owner));
      Object.assign(declaring, { frame: c.frame, routine });
      make = initialiser(
        declaring,
        member.type,
        initialiserOf(declaring, part.initialiser),
        part.initialiser.span,
      );
    } else make = defaultInitialiser(c, member.type, member.name, span);
    return evaluation(make(target(span)));
  });
}

/** Gives what a destructor begins with. */
export function destroyPartsOnLeaving(
  c: CppChecker,
  routine: Routine,
  owner: ClassInfo,
  self: Self,
  span: Span,
): Action {
  const plan = planOf(c, routine, owner, self(span));
  for (const part of owner.parts) {
    if (!isTrivial(part.member.type, "destroy") && !owner.type.record.isUnion)
      routine.onLeaving((at) => ending(c, plan, self(at), part));
  }
  return sequence(evaluation(plan.start), evaluation(plan.adopt));
}

function partOf(c: CppChecker, object: Typed, { member, virtual }: Field): Typed {
  return virtual ? asBase(c, object, member.type) : memberOf(object, member, object.span);
}

export function copyParts(
  c: CppChecker,
  routine: Routine,
  owner: ClassInfo,
  self: Self,
  other: Typed,
): Action {
  return eachPart(c, routine, owner, self, other.span, (part, target) =>
    evaluation(copying(c, part.member.type, partOf(c, other, part))(target(other.span))),
  );
}

export function assignParts(
  c: CppChecker,
  { parts, type }: ClassInfo,
  self: Typed,
  other: Typed,
): Action {
  const actions = parts
    .filter(({ virtual }) => virtual !== "indirect")
    .map((part) =>
      evaluation(memberwiseAssignment(c, partOf(c, self, part), partOf(c, other, part))),
    );
  return sequence(...actions, { kind: "return", value: converted(c, self, referenceTo(type)) });
}
