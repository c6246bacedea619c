import type { Scalar } from "@mazestep/compiler";

export const LEAST_INT = -(2 ** 31);
export const GREATEST_INT = 2 ** 31 - 1;

export const SCALAR_BYTES: Record<Scalar, number> = {
  i8: 1,
  u8: 1,
  i16: 2,
  u16: 2,
  i32: 4,
  u32: 4,
  i64: 8,
  u64: 8,
  f32: 4,
  f64: 8,
  f80: 16,
  pointer: 8,
};

/** Frames and statics lie on multiples of 8, so no more is asked of a `long double`. */
export function alignmentOf(scalar: Scalar): number {
  return Math.min(SCALAR_BYTES[scalar], 8);
}

export function isSigned(scalar: Scalar): boolean {
  return scalar.startsWith("i");
}

export function isFloat(scalar: Scalar): boolean {
  return scalar === "f32" || scalar === "f64" || scalar === "f80";
}

/** Whether it takes two halves. */
export function isWide(scalar: Scalar): boolean {
  return scalar === "i64" || scalar === "u64" || scalar === "pointer";
}

/** Whether generated code holds the two in the same way, as it does an `int` and an `unsigned`. */
export function isAlike(one: Scalar | null, other: Scalar | null): boolean {
  if (!one || !other) return false;
  const size = SCALAR_BYTES[one];
  return (
    one === other || (size >= 4 && size === SCALAR_BYTES[other] && !isFloat(one) && !isFloat(other))
  );
}
