// What constants mean across integers, floats and pointers.
import type { Comparison, Operator } from "../program/code";
import type { CType, FloatType, IntegerType } from "../program/types";
import { bitsOfReal, floatOperation, realOfBits } from "./floats";
import { BOOL, commonType, wrap } from "./integers";
import { compare, operate, type Outcome } from "./operators";
import { integerOf, isZero, order, whole } from "./reals";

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

/** The value that converting a scalar gives. */
export function convertedValue(value: bigint, from: CType, to: CType): bigint {
  if (to.kind === "float")
    return bitsOfReal(from.kind === "float" ? realOfBits(value, from.size) : whole(value), to.size);
  if (to.kind !== "integer") return BigInt.asUintN(64, value);
  if (from.kind !== "float") return wrap(value, to);
  const real = realOfBits(value, from.size);
  return to.name === BOOL.name ? BigInt(!isZero(real)) : wrap(integerOf(real), to);
}

export function compared(operator: Comparison, type: CType, left: bigint, right: bigint): bigint {
  if (type.kind !== "float") return compare(operator, left, right);
  return compare(operator, order(realOfBits(left, type.size), realOfBits(right, type.size)), 0);
}

/** Null for an integer's division by zero. */
export function computed(
  operator: Operator,
  type: NumberType,
  left: bigint,
  right: bigint,
): Outcome | null {
  if (type.kind === "integer") return operate(operator, type, left, right);
  return { value: floatOperation(operator, type.size, left, right), isDefined: true };
}
