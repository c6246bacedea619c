// What constants mean across integers, floats and pointers.
import type { Comparison, Operator } from "../program/code";
import type { CType, FloatType, IntegerType } from "../program/types";
import { bitsOfFloat, floatOfBits } from "./floats";
import { BOOL, commonType, wrap } from "./integers";
import { compare, operate, type Outcome } from "./operators";

export type NumberType = IntegerType | FloatType;

export function isNumber(type: CType): type is NumberType {
  return type.kind === "integer" || type.kind === "float";
}

/** The usual arithmetic conversions. */
export function commonNumber(left: NumberType, right: NumberType): NumberType {
  if (left.kind === "integer" && right.kind === "integer") return commonType(left, right);
  const isLeft = right.kind === "integer" || (left.kind === "float" && left.size > right.size);
  const { name, size } = isLeft ? left : right;
  return { kind: "float", name, size: size as FloatType["size"] };
}

function numeric(value: bigint, type: CType): bigint | number {
  return type.kind === "float" ? floatOfBits(value, type.size) : value;
}

/** The value that converting a scalar gives. */
export function convertedValue(value: bigint, from: CType, to: CType): bigint {
  const exact = numeric(value, from);
  if (to.kind === "float") return bitsOfFloat(Number(exact), to.size);
  if (to.kind !== "integer") return BigInt.asUintN(64, value);
  if (typeof exact === "bigint") return wrap(exact, to);
  if (to.name === BOOL.name) return BigInt(exact !== 0);
  return wrap(Number.isFinite(exact) ? BigInt(Math.trunc(exact)) : 0n, to);
}

export function compared(operator: Comparison, type: CType, left: bigint, right: bigint): bigint {
  return compare(operator, numeric(left, type), numeric(right, type));
}

/** Null for an integer's division by zero. */
export function computed(
  operator: Operator,
  type: NumberType,
  left: bigint,
  right: bigint,
): Outcome | null {
  if (type.kind === "integer") return operate(operator, type, left, right);
  const [a, b] = [floatOfBits(left, type.size), floatOfBits(right, type.size)];
  const exact =
    operator === "+" ? a + b : operator === "-" ? a - b : operator === "*" ? a * b : a / b;
  return { value: bitsOfFloat(exact, type.size), isDefined: true };
}
