// What constructors, assignments and destructors do to an object's bases and fields.
import { memberOf } from "../../../check/expressions/access";
import type { Routine } from "../../../check/routine";
import { step } from "../../../check/statements";
import { evaluation, NOTHING, sequence, type Action, type Typed } from "../../../check/tree";
import type { Span } from "../../../lex/source-text";
import type { MemberInitialiser } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { inside, type ClassInfo, type Special } from "../entities";
import { memberwiseAssignment } from "../expressions/assignments";
import type { Self } from "../functions/bodies";
import { needsValue } from "../leniency/declarations";
import { findMember } from "../names";
import { copying, defaultInitialiser, initialiser } from "../objects/construction";
import { destruction } from "../objects/lifetimes";
import { initialiserOf } from "../overloading/arguments";
import { converted } from "../overloading/conversions";
import { isTrivial } from "../types";

/** In the order of their declaration, whatever the order of the list. */
export function constructParts(
  c: CppChecker,
  owner: ClassInfo,
  self: Self,
  list: readonly MemberInitialiser[],
  span: Span,
): Action {
  const written = (item: MemberInitialiser, target: Typed): Action =>
    sequence(
      step(c, item.span),
      evaluation(initialiser(c, target.type, initialiserOf(c, item.value), item.span)(target)),
    );
  if (list.length === 1 && list[0].name.text === owner.name)
    return written(list[0], self(list[0].name));
  for (const { name } of list) {
    if (owner.parts.some(({ member }) => member.name === name.text)) continue;
    findMember(c, owner, name);
    throw c.findings.refuse("misplaced-initialiser", name, { name: name.text });
  }
  const actions = owner.parts.map(
    (part) =>
      c.attempt(() => {
        const { member } = part;
        const item = list.find(({ name }) => name.text === member.name);
        if (item) return written(item, memberOf(self(item.name), member, item.name));
        if (!part.initialiser && owner.type.record.isUnion) return NOTHING;
        if (!part.initialiser && needsValue(member.type) && !c.frame?.callable.special)
          c.findings.tolerate("missing-initialiser", span, { name: member.name });
        // The constructor's parameters must not hide what a member's own initialiser mentions.
        const declaring = c.in(inside(owner));
        Object.assign(declaring, { frame: c.frame, routine: c.routine });
        const make = part.initialiser
          ? initialiser(
              declaring,
              member.type,
              initialiserOf(declaring, part.initialiser),
              part.initialiser.span,
            )
          : defaultInitialiser(c, member.type, member.name, span);
        return evaluation(make(memberOf(self(span), member, span)));
      }) ?? NOTHING,
  );
  return { kind: "sequence", actions };
}

export function destroyPartsOnLeaving(
  c: CppChecker,
  routine: Routine,
  { parts }: ClassInfo,
  self: Self,
): void {
  for (const { member } of parts) {
    if (!isTrivial(member.type, "destroy"))
      routine.onLeaving((at) => destruction(c, memberOf(self(at), member, at), at));
  }
}

export function memberwise(
  c: CppChecker,
  { parts }: ClassInfo,
  special: Special,
  self: Typed,
  other: Typed,
): Action {
  const { span } = self;
  const actions = parts.map(({ member }) => {
    const [target, source] = [self, other].map((object) => memberOf(object, member, span));
    return evaluation(
      special === "copy"
        ? copying(c, target.type, source)(target)
        : memberwiseAssignment(c, target, source),
    );
  });
  if (special === "assign" && c.frame)
    actions.push({ kind: "return", value: converted(c, self, c.frame.result) });
  return { kind: "sequence", actions };
}
