// What constructors, assignments and destructors do to an object's bases and fields.
import { memberOf } from "../../../check/expressions/access";
import type { Routine } from "../../../check/routine";
import { step } from "../../../check/statements";
import { evaluation, NOTHING, sequence, type Action, type Typed } from "../../../check/tree";
import { referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import type { MemberInitialiser, QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { inside, type ClassInfo, type Field } from "../entities";
import { memberwiseAssignment } from "../expressions/assignments";
import { asPart } from "../expressions/class-casts";
import type { Self } from "../functions/bodies";
import { needsValue } from "../leniency/declarations";
import { findMember, lookUp, lookUpQualified, typeFrom } from "../names";
import { copying, defaultInitialiser, initialiser } from "../objects/construction";
import { destruction, type Make } from "../objects/lifetimes";
import { initialiserOf } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import { classOf, isSame, isTrivial } from "../types";

/** The part that a member initialiser names. Null for the class itself, which it delegates to. */
function partNamed(c: CppChecker, owner: ClassInfo, qualified: QualifiedName): Field | null {
  const { name } = qualified;
  const field = owner.parts.find(({ member, isBase }) => !isBase && member.name === name.text);
  if (field) return field;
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

/** Makes the bases, gives the object its class's table, and makes the fields. */
function eachPart(
  c: CppChecker,
  routine: Routine,
  owner: ClassInfo,
  self: Self,
  span: Span,
  make: (part: Field) => Action,
): Action {
  const made = (part: Field): Action => {
    const action = routine.guard()(c.attempt(() => make(part)) ?? NOTHING);
    const { member } = part;
    if (!isTrivial(member.type, "destroy") && !owner.type.record.isUnion)
      routine.onUnwinding((at) => destruction(c, memberOf(self(at), member, at), at));
    return action;
  };
  return sequence(
    ...owner.parts.filter(({ isBase }) => isBase).map(made),
    adoption(c, owner, self(span)),
    ...owner.parts.filter(({ isBase }) => !isBase).map(made),
  );
}

function adoption(c: CppChecker, owner: ClassInfo, self: Typed): Action {
  return owner.virtuals ? evaluation(c.shared.tables.adopt(c, owner, self)) : NOTHING;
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
      evaluation(initialiser(c, target.type, initialiserOf(c, item.value), item.span)(target)),
    );
  const items = new Map(list.map((item) => [partNamed(c, owner, item.name), item]));
  const delegation = items.get(null);
  if (delegation) {
    const action = routine.guard()(written(delegation, self(delegation.name.span)));
    routine.onUnwinding((at) => destruction(c, asPart(self(at), owner.type, 0), at));
    return action;
  }
  return eachPart(c, routine, owner, self, span, (part) => {
    const { member } = part;
    const item = items.get(part);
    if (item) return written(item, memberOf(self(item.name.span), member, item.name.span));
    if (!part.initialiser && owner.type.record.isUnion) return NOTHING;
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
    return evaluation(make(memberOf(self(span), member, span)));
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
  for (const { member } of owner.parts) {
    if (!isTrivial(member.type, "destroy"))
      routine.onLeaving((at) => destruction(c, memberOf(self(at), member, at), at));
  }
  return adoption(c, owner, self(span));
}

export function copyParts(
  c: CppChecker,
  routine: Routine,
  owner: ClassInfo,
  self: Self,
  other: Typed,
): Action {
  const { span } = other;
  return eachPart(c, routine, owner, self, span, ({ member }) =>
    evaluation(
      copying(c, member.type, memberOf(other, member, span))(memberOf(self(span), member, span)),
    ),
  );
}

export function assignParts(
  c: CppChecker,
  { parts, type }: ClassInfo,
  self: Typed,
  other: Typed,
): Action {
  const { span } = self;
  const actions = parts.map(({ member }) =>
    evaluation(
      memberwiseAssignment(c, memberOf(self, member, span), memberOf(other, member, span)),
    ),
  );
  return sequence(...actions, { kind: "return", value: converted(c, self, referenceTo(type)) });
}
