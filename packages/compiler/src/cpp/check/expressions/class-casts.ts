// Conversions between a class and its bases.
import { LONG } from "../../../arithmetic/integers";
import { cast, comma, constant, truth } from "../../../check/build";
import { memberOf, referent } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import type { Meaning } from "../../../check/scope";
import type { Typed } from "../../../check/tree";
import { constOf, isConst, isReference, pointerTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import { typeName } from "../../../program/type-name";
import type { CType } from "../../../program/types";
import type { QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { basesOfObject, shifted, wholeObject } from "../classes/tables";
import { isInstanceMember, ownerOf } from "../names";
import { keeping, noEffect, when } from "../objects/effects";
import { referenceOf } from "../objects/lifetimes";
import { baseOffset, isSame } from "../types";
import { callOneOf } from "./calls";
import { machineCall } from "./machine-calls";

/** A pointer to a class as one to its base or its derived class. Null if the two are unrelated. */
export function asRelated(pointer: Typed, type: CType): Typed | null {
  const { type: from, span } = pointer;
  if (from.kind !== "pointer" || type.kind !== "pointer") return null;
  const [up, down] = [baseOffset(from.target, type.target), baseOffset(type.target, from.target)];
  const offset = up ?? (down && -down);
  if (!offset) return offset === null ? null : cast(pointer, type, span);
  const moved = (kept: Typed): Typed => shifted(kept, constant(BigInt(offset), LONG, span), type);
  return keeping(pointer, (kept) => unlessNull(kept, moved(kept)));
}

function unlessNull(pointer: Typed, value: Typed): Typed {
  const { type, span } = value;
  return {
    kind: "conditional",
    type,
    test: truth(pointer),
    whenTrue: value,
    whenFalse: constant(0n, type, span),
    span,
  };
}

/** Of two pointers, one to a derived class becomes one to the other's base. */
export function withCommonBase(one: Typed, other: Typed): [Typed, Typed] {
  const raised = (pointer: Typed, { type: to }: Typed): Typed => {
    const { type: from } = pointer;
    if (from.kind !== "pointer" || to.kind !== "pointer" || isSame(from.target, to.target))
      return pointer;
    if (baseOffset(from.target, to.target) === null) return pointer;
    return (
      asRelated(pointer, pointerTo(isConst(from.target) ? constOf(to.target) : to.target)) ??
      pointer
    );
  };
  return [raised(one, other), raised(other, one)];
}

export function dynamicCast(c: CppChecker, type: CType, operand: Typed, span: Span): Typed {
  if (type.kind !== "pointer")
    throw c.findings.refuse("not-polymorphic", span, { type: typeName(type) });
  const pointer = isReference(type) ? referenceOf(c, operand) : asValue(c, operand);
  const from = pointer.type.kind === "pointer" ? pointer.type.target : pointer.type;
  const info = c.opened(from, span);
  if (type.target.kind !== "void") c.requireComplete(type.target, span);
  if (pointer.type.kind === "pointer" && baseOffset(from, type.target) !== null)
    return referent(cast(asRelated(pointer, type) ?? pointer, type, span));
  if (!info?.virtuals || pointer.type.kind !== "pointer")
    throw c.findings.refuse("not-polymorphic", span, { type: typeName(from) });
  const found = keeping(pointer, (kept) => {
    const whole = wholeObject(c, kept);
    const operands = [whole, basesOfObject(c, kept), c.shared.tables.numberOf(type.target, span)];
    return unlessNull(
      kept,
      type.target.kind === "void" ? whole : machineCall(c, "__find_base", operands, span),
    );
  });
  if (!isReference(type)) return cast(found, type, span);
  const failure = c.shared.library?.get("__throw_bad_cast");
  const checked = keeping(found, (kept) => {
    const fail =
      failure?.kind === "overloads"
        ? callOneOf(c, failure.callables, null, [], span)
        : noEffect(span);
    return comma(when(truth(kept), noEffect(span), fail), kept, span);
  });
  return referent(cast(checked, type, span));
}

/** In `object.Base::name` the object counts as a `Base`, so a virtual method is called as it is. */
export function asQualified(
  c: CppChecker,
  object: Typed | null,
  { qualifiers, span }: QualifiedName,
  meaning: Meaning,
): Typed | null {
  if (!object || qualifiers.length === 0 || !isInstanceMember(meaning)) return object;
  const type = ownerOf(c, { owner: qualifiers, name: null, span, derivations: [] })?.type;
  const offset = type ? baseOffset(object.type, type) : null;
  return type && offset !== null ? asPart(object, type, offset) : object;
}

/** The part of the object that has just this type, whatever the whole may be. */
export function asPart(object: Typed, type: CType, offset: number): Typed {
  return memberOf(object, { name: "", type, offset }, object.span);
}
