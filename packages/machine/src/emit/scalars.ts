import type { Scalar } from "@mazestep/compiler";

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
  pointer: 8,
};

export function isSigned(scalar: Scalar): boolean {
  return scalar.startsWith("i");
}

export function isFloat(scalar: Scalar): boolean {
  return scalar === "f32" || scalar === "f64";
}

/** Whether it takes two halves. */
export function isWide(scalar: Scalar): boolean {
  return scalar === "i64" || scalar === "u64" || scalar === "pointer";
}

/** The array element that holds a scalar's low half, and that element's shadow. */
export function elementAt(scalar: Scalar, address: string): { data: string; shadow: string } {
  const bits = 8 * Math.min(SCALAR_BYTES[scalar], 4);
  const index = bits === 8 ? address : `${address}>>${bits / 16}`;
  const shadow = `shadow${bits}[${index}]`;
  if (scalar === "f64") return { data: `f64[${address}>>3]`, shadow };
  return { data: `${bits === 32 && scalar !== "f32" ? "i32" : scalar}[${index}]`, shadow };
}

export function wordAt(address: string, offset: number): { data: string; shadow: string } {
  return elementAt("i32", offset === 0 ? address : `${address}+${offset}`);
}
