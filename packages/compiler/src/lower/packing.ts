// The machine loads and stores only aligned scalars. One in a packed struct goes by way of a temporary.
import type { Span } from "../lex/source-text";
import type { Operand, Place } from "../program/code";
import { sizeOf, type CType } from "../program/types";
import type { Builder } from "./builder";

/** A place from which the scalar at this one can be loaded. */
export function loadable(b: Builder, place: Place, type: CType, span: Span): Place {
  if (!place.isPacked || sizeOf(type) === 1) return place;
  const copy = b.temporary(type, span);
  b.store(copy, { kind: "bytes", place, size: sizeOf(type) });
  return copy;
}

/** The operand, in a form that can be stored at the place. */
export function storable(
  b: Builder,
  place: Place,
  operand: Operand,
  type: CType,
  span: Span,
): Operand {
  if (!place.isPacked || operand.kind === "bytes" || sizeOf(type) === 1) return operand;
  const copy = b.temporary(type, span);
  b.store(copy, operand);
  return { kind: "bytes", place: copy, size: sizeOf(type) };
}
