// g++'s `vector<bool>` gives a stand-in for an element, and a copy of that still leads to the element.
// Ours holds plain `bool`s, so an `auto` variable that is given one becomes a reference.
import type { Typed } from "../../../check/tree";
import { constOf, referenceTo } from "../../../check/type-rules";
import type { CType } from "../../../program/types";

const GIVES_ELEMENT = /^(?:vector<bool>|__iterator<bool>|__reversed<__iterator<bool>>)::/;

/** The types of such variables, which stand for the element in their turn. */
const STAND_INS = new WeakSet<CType>();

/** The type of a variable that was deduced from this value. */
export function withBitReference(deduced: CType, value: Typed): CType {
  if (deduced.kind !== "integer" || value.kind !== "pointee" || value.span.source.isSystem)
    return deduced;
  const { pointer, type } = value;
  const isElement =
    pointer.kind === "call" && "name" in pointer.callee && GIVES_ELEMENT.test(pointer.callee.name);
  if (!STAND_INS.has(pointer.type) && (!isElement || type.isConst)) return deduced;
  const reference = referenceTo(type.isConst ? constOf(deduced) : deduced);
  STAND_INS.add(reference);
  return reference;
}
