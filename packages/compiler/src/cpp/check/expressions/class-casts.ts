// Conversions between a class and its bases.
import { LONG } from "../../../arithmetic/integers";
import { arithmetic, cast, comma, constant, truth } from "../../../check/build";
import { memberOf, referent } from "../../../check/expressions/access";
import { asValue } from "../../../check/expressions/conversions";
import type { Meaning } from "../../../check/scope";
import type { Typed } from "../../../check/tree";
import { constOf, isConst, isReference, pointerTo, referenceTo } from "../../../check/type-rules";
import type { Span } from "../../../lex/source-text";
import { typeName } from "../../../program/type-name";
import type { CType, PointerType } from "../../../program/types";
import type { QualifiedName } from "../../parse/syntax";
import type { CppChecker } from "../checker";
import { basesOfObject, offsetOfVirtualBase, shifted, wholeObject } from "../classes/tables";
import { isInstanceMember, ownerOf } from "../names";
import { keeping, noEffect, when } from "../objects/effects";
import { referenceOf } from "../objects/lifetimes";
import { isExpiring } from "../objects/moves";
import { baseOffset, isSame, partLeadingTo, unqualified } from "../types";
import { libraryCall } from "./calls";
import { machineCall } from "./machine-calls";

/** Such an object is no base of another, so its virtual bases lie where its class says. */
const WHOLE: ReadonlySet<Typed["kind"]> = new Set(["variable", "element", "temporary"]);

/** An object's base, or the object itself. */
export function asBase(c: CppChecker, object: Typed, base: CType): Typed {
  const { type } = object;
  if (isSame(type, base)) return object;
  const own = unqualified(base);
  if (WHOLE.has(object.kind) || !partLeadingTo(type, base)?.virtual)
    return asPart(object, own, baseOffset(type, base) ?? 0);
  const reference = referenceTo(isConst(type) ? constOf(own) : own, isExpiring(object));
  const found = keeping(referenceOf(c, object), (kept) => virtualBase(c, kept, type, reference));
  return asPart(referent(found), own, 0);
}

/** Leads to a virtual base of the class, or to a base of that. The pointer is evaluated twice. */
function virtualBase(c: CppChecker, pointer: Typed, from: CType, type: PointerType): Typed {
  const shared = partLeadingTo(from, type.target)?.member.type ?? from;
  const within = constant(BigInt(baseOffset(shared, type.target) ?? 0), LONG, pointer.span);
  const offset = offsetOfVirtualBase(c, pointer, from, shared);
  return shifted(pointer, arithmetic("+", LONG, offset, within, pointer.span), type);
}

/** A pointer to a class as one to its base or its derived class. Null if the two are unrelated. */
export function asRelated(c: CppChecker, pointer: Typed, type: CType): Typed | null {
  const { type: from, span } = pointer;
  if (from.kind !== "pointer" || type.kind !== "pointer") return null;
  if (partLeadingTo(type.target, from.target)?.virtual)
    throw c.findings.refuse("virtual-base", span, { type: typeName(unqualified(from.target)) });
  if (partLeadingTo(from.target, type.target)?.virtual)
    return keeping(pointer, (kept) => unlessNull(kept, virtualBase(c, kept, from.target, type)));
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
export function withCommonBase(c: CppChecker, one: Typed, other: Typed): [Typed, Typed] {
  const raised = (pointer: Typed, { type: to }: Typed): Typed => {
    const { type: from } = pointer;
    if (from.kind !== "pointer" || to.kind !== "pointer" || isSame(from.target, to.target))
      return pointer;
    if (baseOffset(from.target, to.target) === null) return pointer;
    return (
      asRelated(c, pointer, pointerTo(isConst(from.target) ? constOf(to.target) : to.target)) ??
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
    return referent(cast(asRelated(c, pointer, type) ?? pointer, type, span));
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
  const checked = keeping(found, (kept) =>
    comma(
      when(truth(kept), noEffect(span), libraryCall(c, "__throw_bad_cast", [], span)),
      kept,
      span,
    ),
  );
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
  if (!type || baseOffset(object.type, type) === null) return object;
  return asPart(asBase(c, object, type), type, 0);
}

/** The part of the object that has just this type, whatever the whole may be. */
export function asPart(object: Typed, type: CType, offset: number): Typed {
  return memberOf(object, { name: "", type, offset }, object.span);
}
