// Variable-length arrays. Each length is kept in a local of its own, which the type names.
import { INT, LONG } from "../../arithmetic/integers";
import type { Span } from "../../lex/source-text";
import { sizeOf, type ArrayType, type CType } from "../../program/types";
import { arithmetic, comma, constant, convert, variableNode } from "../build";
import type { Checker } from "../checker";
import { newLocal, type Typed } from "../tree";

/** Whether its size is known only in the run. */
export function isVarying(type: CType): boolean {
  return type.kind === "array" && (type.lengthIn !== undefined || isVarying(type.element));
}

export function involvesVarying(type: CType): boolean {
  if (type.kind === "pointer") return involvesVarying(type.target);
  return type.kind === "array" && (type.lengthIn !== undefined || involvesVarying(type.element));
}

export function requireFixed(c: Checker, type: CType, span: Span): void {
  if (involvesVarying(type)) throw c.findings.refuse("misplaced-variable-length", span);
}

export function varyingArray(c: Checker, element: CType, length: Typed): ArrayType {
  const { span } = length;
  if (c.isWatch) throw c.refuse("not-constant", length);
  const lengthIn = newLocal(null, INT, span);
  c.routine?.locals.push(lengthIn);
  const target = variableNode(lengthIn, span);
  c.lengths.push({ kind: "assign", type: INT, target, value: convert(length, INT), span });
  return { kind: "array", element, length: null, lengthIn };
}

/** Gives, beside the work's result, the assignments that set the lengths which it met. */
export function gatheringLengths<T>(c: Checker, work: () => T): [T, Typed[]] {
  const outer = c.lengths;
  c.lengths = [];
  try {
    return [work(), c.lengths];
  } finally {
    c.lengths = outer;
  }
}

/** An expression that names a type sets that type's lengths first. */
export function settingLengths(c: Checker, work: () => Typed): Typed {
  const [result, lengths] = gatheringLengths(c, work);
  return lengths.reduceRight((right, left) => comma(left, right, result.span), result);
}

export function lengthValue({ length, lengthIn }: ArrayType, span: Span): Typed {
  return lengthIn ? variableNode(lengthIn, span) : constant(BigInt(length ?? 0), INT, span);
}

/** A `long`, so that a negative length stays negative. */
export function sizeValue(type: CType, span: Span): Typed {
  if (type.kind !== "array" || !isVarying(type)) return constant(BigInt(sizeOf(type)), LONG, span);
  const length = convert(lengthValue(type, span), LONG);
  return arithmetic("*", LONG, length, sizeValue(type.element, span), span);
}
