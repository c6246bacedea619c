import { floatOfBits, realOfBits, type Scalar } from "@mazestep/compiler";
import { Register } from "../memory/registers";
import { isFloat, isSigned, isWide, LEAST_INT, SCALAR_BYTES } from "./scalars";
import type { Calculation, Computed, Writer } from "./writer";

const NEGATIVE_ZERO = "(+-0)";

export function floatConstant(scalar: Scalar, bits: bigint): Computed {
  if (scalar === "f80") return { low: `${bits}n`, high: "0", taints: [] };
  const size = SCALAR_BYTES[scalar];
  const number = floatOfBits(bits, size);
  const low = Object.is(number, -0) ? NEGATIVE_ZERO : `(+${number})`;
  return { low, high: "0", taints: [], isNegativeNan: `${realOfBits(bits, size).isNegative}` };
}

/** As on x86-64, a NaN operand gives its sign to the result, and a new NaN is negative. */
export function emitFloatArithmetic(
  w: Writer,
  node: Calculation,
  a: Computed,
  b: Computed,
): Computed {
  const { scalar, operator } = node;
  const taints = [...a.taints, ...b.taints];
  if (scalar === "f80")
    return { low: w.bind(`extended("${operator}",${a.low},${b.low})`), high: "0", taints };
  const isNegation = operator === "-" && a.low === NEGATIVE_ZERO;
  const isNegativeNan = isNegation
    ? `!${b.isNegativeNan}`
    : `(${isNan(a)}?${a.isNegativeNan}:!(${isNan(b)})||${b.isNegativeNan})`;
  return {
    low: w.bind(rounded(a.low + operator + b.low, scalar), "double"),
    high: "0",
    taints,
    isNegativeNan,
  };
}

/** The word that must replace the top one of a stored NaN, or 0 if the value is none. */
export function emitNanWord(w: Writer, value: Computed, scalar: "f32" | "f64"): string {
  const positive = scalar === "f32" ? 0x7fc00000 : 0x7ff80000;
  return w.bind(`${isNan(value)}?${value.isNegativeNan}?${positive | LEAST_INT}:${positive}:0`);
}

/**
 * A long becomes a `float` by way of a `double`, which must not round it first. So one of more than
 * 53 bits loses its lowest 11, and the next bit is set if any of those was.
 */
function emitShortened(w: Writer, long: Computed, scalar: Scalar): Computed {
  const { low, high } = long;
  const isTooLong = isSigned(scalar) ? `${high}+${2 ** 21}>>>22` : `${high}>>>21`;
  return { ...long, low: w.bind(`${isTooLong}?((${low}&2047)+2047|${low})&-2048:${low}`) };
}

export function emitToFloat(w: Writer, operand: Computed, from: Scalar, to: Scalar): Computed {
  const { low, high, taints, isNegativeNan = "false" } = operand;
  if (from === "f80") {
    const number = w.bind(`narrowed(${low},${SCALAR_BYTES[to]})`);
    return { low: number, high: "0", taints, isNegativeNan: `(${low}>>79n>0n)` };
  }
  if (to !== "f80") {
    const source = to === "f32" && isWide(from) ? emitShortened(w, operand, from) : operand;
    const number = w.bind(rounded(asNumber(source, from), to), "double");
    return { low: number, high: "0", taints, isNegativeNan };
  }
  const bits = isWide(from)
    ? `widenedLong(${low},${high},${isSigned(from)})`
    : `widened(${asNumber(operand, from)},${isFloat(from) && `${isNan(operand)}&&${isNegativeNan}`})`;
  return { low: w.bind(bits), high: "0", taints };
}

/** As on x86-64, a float that does not fit gives the least integer. */
export function emitTruncation(
  w: Writer,
  { low: x, taints }: Computed,
  from: Scalar,
  to: "i32" | "i64" | "u64",
): Computed {
  if (to === "i32" && from !== "f80")
    return { low: w.bind(`Math.abs(${x})<${2 ** 31}?${x}|0:${LEAST_INT}`), high: "0", taints };
  const low = w.bind(`${from === "f80" ? "truncateExtended" : "truncate"}(${x},${to === "u64"})`);
  const high = w.bind(`registers[${Register.high}]`);
  if (to !== "i32") return { low, high, taints };
  return { low: w.bind(`${high}===${low}>>31?${low}:${LEAST_INT}`), high: "0", taints };
}

const isNan = ({ low }: Computed): string => `${low}!==${low}`;

function rounded(exact: string, scalar: Scalar): string {
  return scalar === "f32" ? `Math.fround(${exact})` : exact;
}

export function asNumber({ low, high }: Pick<Computed, "low" | "high">, scalar: Scalar): string {
  if (isWide(scalar)) return `${isSigned(scalar) ? high : `(${high}>>>0)`}*${2 ** 32}+(${low}>>>0)`;
  return scalar === "u32" ? `+(${low}>>>0)` : `+${low}`;
}
