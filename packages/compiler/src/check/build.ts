// Makes typed nodes from operands that are already checked, folding what is constant.
import { BOOL, INT, promoted } from "../arithmetic/integers";
import {
  compared,
  computed,
  convertedValue,
  isNumber,
  type NumberType,
} from "../arithmetic/scalars";
import type { Span } from "../lex/source-text";
import type { Comparison, Operator } from "../program/code";
import type { CType } from "../program/types";
import type { Typed, Variable } from "./tree";

export function constant(value: bigint, type: CType, span: Span): Typed {
  return { kind: "constant", type, value, span };
}

export function variableNode(variable: Variable, span: Span): Typed {
  return { kind: "variable", type: variable.type, variable, span };
}

export function comma(left: Typed, right: Typed, span: Span): Typed {
  return { kind: "comma", type: right.type, left, right, span };
}

export function isBool(type: CType): boolean {
  return type.kind === "integer" && type.name === BOOL.name;
}

/** Always a new node, so that the result is no lvalue. */
export function cast(operand: Typed, type: CType, span: Span): Typed {
  if (operand.kind === "constant" && type.kind !== "void") {
    return constant(convertedValue(operand.value, operand.type, type), type, span);
  }
  if (operand.kind === "call" && type.kind === "pointer") operand.resultTarget = type.target;
  return { kind: "convert", type, operand: isBool(type) ? truth(operand) : operand, span };
}

export function convert(operand: Typed, type: CType): Typed {
  const from = operand.type;
  const isSame = isNumber(from) && isNumber(type) ? from.name === type.name : from === type;
  return isSame || type.kind === "struct" ? operand : cast(operand, type, operand.span);
}

export function promote(operand: Typed): Typed {
  return operand.type.kind === "integer" ? convert(operand, promoted(operand.type)) : operand;
}

/** What overflows or divides by zero is left for the run to report. */
export function arithmetic(
  operator: Operator,
  type: NumberType,
  left: Typed,
  right: Typed,
  span: Span,
): Typed {
  if (left.kind === "constant" && right.kind === "constant") {
    const outcome = computed(operator, type, left.value, right.value);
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
    return constant(compared(operator, left.type, left.value, right.value), INT, span);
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
  if (operand.kind === "convert" && isBool(operand.type)) return operand.operand;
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
