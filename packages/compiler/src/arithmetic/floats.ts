// A float travels as its IEEE bits, so that every constant is a bigint, whatever its type.
import type { Operator } from "../program/code";
import type { FloatType } from "../program/types";
import {
  difference,
  finite,
  infinite,
  inUnits,
  isZero,
  magnitude,
  nan,
  negated,
  product,
  quotient,
  sum,
  type Real,
} from "./reals";

export const FLOAT: FloatType = { kind: "float", name: "float", size: 4 };
export const DOUBLE: FloatType = { kind: "float", name: "double", size: 8 };
export const LONG_DOUBLE: FloatType = { kind: "float", name: "long double", size: 16 };

interface Format {
  /** Of the mantissa, counting its leading 1. */
  readonly precision: number;
  /** The bits that hold the mantissa. Only x87's format stores the leading 1. */
  readonly stored: number;
  /** The value of the exponent's bits for infinity and NaN. */
  readonly special: number;
  /** The exponent of the least value above zero. */
  readonly least: number;
  readonly leadingOne: bigint;
}

function format(precision: number, stored: number, exponentBits: number): Format {
  const special = 2 ** exponentBits - 1;
  const least = 2 - (special >> 1) - precision;
  return { precision, stored, special, least, leadingOne: 1n << BigInt(precision - 1) };
}

/** By size. A `long double` uses 10 of its 16 bytes. */
const FORMATS: Readonly<Record<number, Format>> = {
  4: format(24, 23, 8),
  8: format(53, 52, 11),
  16: format(64, 64, 15),
};

export function realOfBits(bits: bigint, size: number): Real {
  const { stored, special, least, leadingOne } = FORMATS[size];
  const top = Number(bits >> BigInt(stored));
  const isNegative = (top & (special + 1)) !== 0;
  const biased = top & special;
  const fraction = bits & (leadingOne - 1n);
  if (biased === special) return fraction === 0n ? infinite(isNegative) : nan(isNegative);
  if (biased === 0) return finite(isNegative, fraction, least);
  return finite(isNegative, fraction | leadingOne, least + biased - 1);
}

/** Rounds to the nearest float of that many bytes, with ties to even. */
export function bitsOfReal(x: Real, size: number): bigint {
  const { precision, stored, special, least, leadingOne } = FORMATS[size];
  const packed = (biased: number, mantissa: bigint): bigint =>
    (BigInt(x.isNegative ? special + 1 + biased : biased) << BigInt(stored)) |
    BigInt.asUintN(stored, mantissa);
  if (x.kind !== "finite")
    return packed(special, x.kind === "nan" ? leadingOne | (leadingOne >> 1n) : leadingOne);
  const top = magnitude(x);
  if (x.mantissa === 0n || top < least) return packed(0, 0n);
  const unit = Math.max(top - precision, least);
  const mantissa = inUnits(x, unit, "half-even");
  if (mantissa < leadingOne) return packed(0, mantissa);
  const hasCarried = mantissa === leadingOne << 1n;
  const biased = Math.min(unit - least + (hasCarried ? 2 : 1), special);
  return packed(biased, hasCarried || biased === special ? leadingOne : mantissa);
}

const scratch = new DataView(new ArrayBuffer(8));

/** The same, for a number. JavaScript keeps no sign for a NaN, so that is always positive. */
export function bitsOfFloat(value: number, size: number): bigint {
  if (size === 16 || Number.isNaN(value)) return bitsOfReal(realOfNumber(value), size);
  if (size === 4) {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  scratch.setFloat64(0, value);
  return scratch.getBigUint64(0);
}

/** A `long double` is rounded. */
export function floatOfBits(bits: bigint, size: number): number {
  if (size === 16) return numberOfReal(realOfBits(bits, size));
  scratch.setBigUint64(0, bits);
  return size === 4 ? scratch.getFloat32(4) : scratch.getFloat64(0);
}

export function realOfNumber(value: number): Real {
  return Number.isNaN(value) ? nan(false) : realOfBits(bitsOfFloat(value, 8), 8);
}

export function numberOfReal(x: Real): number {
  return floatOfBits(bitsOfReal(x, 8), 8);
}

/** One of `+ - * /`, as x86-64 does it. */
export function floatOperation(
  operator: Operator,
  size: number,
  left: bigint,
  right: bigint,
): bigint {
  const [a, b] = [realOfBits(left, size), realOfBits(right, size)];
  if (operator === "-")
    // `-x` is lowered to `-0.0 - x`, and turns the sign of a NaN too.
    return bitsOfReal(isZero(a) && a.isNegative ? negated(b) : difference(a, b), size);
  return bitsOfReal((operator === "+" ? sum : operator === "*" ? product : quotient)(a, b), size);
}
