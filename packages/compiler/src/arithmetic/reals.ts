// Exact arithmetic on binary fractions, with IEEE's infinities and NaN. floats.ts does the rounding.

/** If it is finite, its size is `mantissa × 2^exponent`. Zero and NaN have a sign too. */
export interface Real {
  readonly kind: "finite" | "infinite" | "nan";
  readonly isNegative: boolean;
  readonly mantissa: bigint;
  readonly exponent: number;
}

/** Of what cannot be exact. Three times a `long double`'s, so that a formula has some to lose. */
export const PRECISION = 192;

export function finite(isNegative: boolean, mantissa: bigint, exponent: number): Real {
  return { kind: "finite", isNegative, mantissa, exponent };
}

export function infinite(isNegative: boolean): Real {
  return { kind: "infinite", isNegative, mantissa: 0n, exponent: 0 };
}

export function nan(isNegative: boolean): Real {
  return { kind: "nan", isNegative, mantissa: 0n, exponent: 0 };
}

/** What x86-64 makes of `0.0 / 0.0`. It prints as `-nan`. */
export const INVALID: Real = nan(true);

export function whole(value: bigint): Real {
  return finite(value < 0n, value < 0n ? -value : value, 0);
}

export function isZero({ kind, mantissa }: Real): boolean {
  return kind === "finite" && mantissa === 0n;
}

export function withSign({ kind, mantissa, exponent }: Real, isNegative: boolean): Real {
  return { kind, isNegative, mantissa, exponent };
}

export const negated = (x: Real): Real => withSign(x, !x.isNegative);
export const absolute = (x: Real): Real => withSign(x, false);

/** `x × 2^power`. */
export function scaled(x: Real, power: number): Real {
  return x.kind === "finite" ? finite(x.isNegative, x.mantissa, x.exponent + power) : x;
}

function bitLength(value: bigint): number {
  if (value === 0n) return 0;
  const estimate = Math.floor(Math.log2(Number(value)));
  const below = (estimate === Infinity ? 4 * value.toString(16).length : estimate) - 16;
  return below + 32 - Math.clz32(Number(value >> BigInt(below)));
}

/** The least power of two that is above a finite size, as `frexp` gives it. */
export function magnitude({ mantissa, exponent }: Real): number {
  return bitLength(mantissa) + exponent;
}

export type Rounding = "toward-zero" | "down" | "up" | "half-away" | "half-even";

/** A finite size as a whole number of `2^unit`. */
export function inUnits(x: Real, unit: number, rounding: Rounding): bigint {
  const shift = BigInt(unit - x.exponent);
  const kept = x.mantissa >> shift;
  if (shift <= 0n || rounding === "toward-zero") return kept;
  const rest = x.mantissa - (kept << shift);
  if (rest === 0n) return kept;
  if (rounding === "down" || rounding === "up")
    return x.isNegative === (rounding === "down") ? kept + 1n : kept;
  const half = 1n << (shift - 1n);
  const isUp = rest > half || (rest === half && (rounding === "half-away" || (kept & 1n) === 1n));
  return isUp ? kept + 1n : kept;
}

/** To a whole number. */
export function rounded(x: Real, rounding: Rounding): Real {
  return x.kind === "finite" && x.exponent < 0
    ? finite(x.isNegative, inUnits(x, 0, rounding), 0)
    : x;
}

/** A finite value without its fraction. */
export function integerOf(x: Real): bigint {
  const size = inUnits(x, 0, "toward-zero");
  return x.isNegative ? -size : size;
}

/** A NaN passes through an operation with its sign. */
function nanAmong(a: Real, b: Real): Real | null {
  return a.kind === "nan" ? a : b.kind === "nan" ? b : null;
}

export function sum(a: Real, b: Real): Real {
  if (a.kind !== "finite" || b.kind !== "finite") {
    const cancels = a.kind === b.kind && a.isNegative !== b.isNegative;
    return nanAmong(a, b) ?? (cancels ? INVALID : a.kind === "infinite" ? a : b);
  }
  if (a.mantissa === 0n || b.mantissa === 0n)
    return a.mantissa !== 0n ? a : b.mantissa !== 0n || a.isNegative ? b : a;
  const exponent = Math.min(a.exponent, b.exponent);
  const x = a.mantissa << BigInt(a.exponent - exponent);
  const y = b.mantissa << BigInt(b.exponent - exponent);
  if (a.isNegative === b.isNegative) return finite(a.isNegative, x + y, exponent);
  return x > y
    ? finite(a.isNegative, x - y, exponent)
    : finite(b.isNegative && x < y, y - x, exponent);
}

export function difference(a: Real, b: Real): Real {
  return nanAmong(a, b) ?? sum(a, negated(b));
}

export function product(a: Real, b: Real): Real {
  const isNegative = a.isNegative !== b.isNegative;
  if (a.kind === "finite" && b.kind === "finite")
    return finite(isNegative, a.mantissa * b.mantissa, a.exponent + b.exponent);
  return nanAmong(a, b) ?? (isZero(a) || isZero(b) ? INVALID : infinite(isNegative));
}

/** One more bit says whether anything was cut off, so that it rounds as the true value would. */
function cut(isNegative: boolean, kept: bigint, isExact: boolean, exponent: number): Real {
  return finite(isNegative, (kept << 1n) | (isExact ? 0n : 1n), exponent - 1);
}

export function quotient(a: Real, b: Real): Real {
  const isNegative = a.isNegative !== b.isNegative;
  if (a.kind !== "finite" || b.kind !== "finite") {
    if (a.kind === b.kind || nanAmong(a, b)) return nanAmong(a, b) ?? INVALID;
    return a.kind === "infinite" ? infinite(isNegative) : finite(isNegative, 0n, 0);
  }
  if (b.mantissa === 0n) return a.mantissa === 0n ? INVALID : infinite(isNegative);
  const shift = Math.max(0, PRECISION + bitLength(b.mantissa) - bitLength(a.mantissa));
  const dividend = a.mantissa << BigInt(shift);
  const kept = dividend / b.mantissa;
  return cut(isNegative, kept, kept * b.mantissa === dividend, a.exponent - shift - b.exponent);
}

export function squareRoot(x: Real): Real {
  if (x.kind === "nan" || isZero(x)) return x;
  if (x.isNegative) return INVALID;
  if (x.kind === "infinite") return x;
  const exponent = (magnitude(x) >> 1) - PRECISION;
  const square = inUnits(x, 2 * exponent, "toward-zero");
  // Newton's method comes down to the root from above it.
  let root = BigInt(Math.ceil(Math.sqrt(Number(square)) * (1 + 2 ** -40)));
  for (let next; (next = (root + square / root) >> 1n) < root;) root = next;
  return cut(false, root, root * root === inUnits(x, 2 * exponent, "up"), exponent);
}

/** -1, 0 or 1 as `a` is less than, equal to or greater than `b`. NaN if either is. */
export function order(a: Real, b: Real): number {
  if (nanAmong(a, b)) return NaN;
  const gap = difference(a, b);
  return gap.kind === "nan" || isZero(gap) ? 0 : gap.isNegative ? -1 : 1;
}
