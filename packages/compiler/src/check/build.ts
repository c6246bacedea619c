// Makes typed nodes from operands that are already checked, folding what is constant.
import { BOOL, INT, promoted, wrap } from "../arithmetic/integers";
import { compare, operate } from "../arithmetic/operators";
import type { Span } from "../lex/source-text";
import type { Comparison, Operator } from "../program/code";
import type { CType, IntegerType } from "../program/types";
import type { Typed } from "./tree";

export function constant(value: bigint, type: CType, span: Span): Typed {
  return { kind: "constant", type, value, span };
}

/** The value that converting a scalar to the type gives. */
export function convertedValue(value: bigint, type: CType): bigint {
  return type.kind === "integer" ? wrap(value, type) : BigInt.asUintN(64, value);
}

/** Always a new node, so that the result is no lvalue. */
export function cast(operand: Typed, type: CType, span: Span): Typed {
  if (operand.kind === "constant" && type.kind !== "void") {
    return constant(convertedValue(operand.value, type), type, span);
  }
  if (operand.kind === "call" && type.kind === "pointer") operand.resultTarget = type.target;
  const isToBool = type.kind === "integer" && type.name === BOOL.name;
  return { kind: "convert", type, operand: isToBool ? truth(operand) : operand, span };
}

export function convert(operand: Typed, type: CType): Typed {
  const from = operand.type;
  const isSame =
    from.kind === "integer" && type.kind === "integer" ? from.name === type.name : from === type;
  return isSame || type.kind === "struct" ? operand : cast(operand, type, operand.span);
}

export function promote(operand: Typed): Typed {
  return operand.type.kind === "integer" ? convert(operand, promoted(operand.type)) : operand;
}

/** What overflows or divides by zero is left for the run to report. */
export function arithmetic(
  operator: Operator,
  type: IntegerType,
  left: Typed,
  right: Typed,
  span: Span,
): Typed {
  if (left.kind === "constant" && right.kind === "constant") {
    const outcome = operate(operator, type, left.value, right.value);
    if (outcome?.isDefined) return constant(outcome.value, type, span);
  }
  return { kind: "arithmetic", type, operator, left, right, span };
}

export function comparison(
  operator: Comparison,
  left: Typed,
  right: Typed,
  span: Span,
  isImplicit = false,
): Typed {
  if (left.kind === "constant" && right.kind === "constant") {
    return constant(compare(operator, left.value, right.value), INT, span);
  }
  return { kind: "compare", type: INT, operator, left, right, span, isImplicit };
}

export function comparisonWithZero(operator: "==" | "!=", operand: Typed, span: Span): Typed {
  const left = promote(operand);
  return comparison(operator, left, constant(0n, left.type, span), span, true);
}

/** A scalar as 0 or 1. */
export function truth(operand: Typed): Typed {
  if (operand.kind === "compare" || operand.kind === "logical") return operand;
  return comparisonWithZero("!=", operand, operand.span);
}

/** Both operands are truths. */
export function logical(operator: "&&" | "||", left: Typed, right: Typed, span: Span): Typed {
  if (left.kind === "constant") {
    if ((left.value !== 0n) === (operator === "||")) return constant(left.value, INT, span);
    if (right.kind === "constant") return constant(right.value, INT, span);
  }
  return { kind: "logical", type: INT, operator, left, right, span };
}
