// What the operators mean, for `#if`, constant folding and watches alike.
import type { Comparison, Operator } from "../program/code";
import type { IntegerType } from "../program/types";
import { fits, wrap } from "./integers";

const COMPARISONS: ReadonlySet<string> = new Set(["==", "!=", "<", "<=", ">", ">="]);

export function isComparison(operator: string): operator is Comparison {
  return COMPARISONS.has(operator);
}

export function isShift(operator: Operator): boolean {
  return operator === "<<" || operator === ">>";
}

export interface Outcome {
  /** What x86-64 gives. */
  readonly value: bigint;
  /** False after a signed overflow, or a shift by a count that the type has no room for. */
  readonly isDefined: boolean;
}

/** Null for a division by zero. */
export function operate(
  operator: Operator,
  type: IntegerType,
  left: bigint,
  right: bigint,
): Outcome | null {
  if (isShift(operator)) {
    const count = right & BigInt(type.size * 8 - 1);
    return { value: wrap(exactly(operator, left, count), type), isDefined: count === right };
  }
  if (right === 0n && (operator === "/" || operator === "%")) return null;
  const exact = exactly(operator, left, right);
  const isDefined = !type.signed || fits(operator === "%" ? left / right : exact, type);
  return { value: wrap(exact, type), isDefined };
}

function exactly(operator: Operator, left: bigint, right: bigint): bigint {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return left / right;
    case "%":
      return left % right;
    case "&":
      return left & right;
    case "|":
      return left | right;
    case "^":
      return left ^ right;
    case "<<":
      return left << right;
    case ">>":
      return left >> right;
  }
}

export function compare(
  operator: Comparison,
  left: bigint | number,
  right: bigint | number,
): bigint {
  switch (operator) {
    case "==":
      return BigInt(left === right);
    case "!=":
      return BigInt(left !== right);
    case "<":
      return BigInt(left < right);
    case "<=":
      return BigInt(left <= right);
    case ">":
      return BigInt(left > right);
    case ">=":
      return BigInt(left >= right);
  }
}
