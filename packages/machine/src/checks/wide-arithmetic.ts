import { reals, type Operator, type Real } from "@mazestep/compiler";

export function fromHalves(low: number, high: number, signed: boolean): bigint {
  return (BigInt(signed ? high : high >>> 0) << 32n) | BigInt(low >>> 0);
}

export function lowHalf(value: bigint): number {
  return Number(BigInt.asIntN(32, value));
}

export function highHalf(value: bigint): number {
  return lowHalf(value >> 32n);
}

/** As on x86-64, a float that does not fit gives the least long. */
export function truncated(value: number, isUnsigned: boolean): bigint {
  const fits = value >= -(2 ** 63) && value < (isUnsigned ? 2 ** 64 : 2 ** 63);
  return fits ? BigInt(Math.trunc(value)) : -(2n ** 63n);
}

/** The same, for a float of any precision. */
export function truncatedReal(x: Real, isUnsigned: boolean): bigint {
  const value = reals.integerOf(x);
  const fits =
    x.kind === "finite" && value >= -(2n ** 63n) && value < (isUnsigned ? 2n ** 64n : 2n ** 63n);
  return fits ? value : -(2n ** 63n);
}

/** Two operands and a result. Engines make machine arithmetic of bigints that stay in such arrays. */
const HALVES = new Int32Array(6);
const SIGNED = new BigInt64Array(HALVES.buffer);
const UNSIGNED = new BigUint64Array(HALVES.buffer);

/** The 64-bit operations that generated code does not do on halves. Returns the result's low half. */
export function wideResult(
  operator: Operator,
  isSigned: boolean,
  aLow: number,
  aHigh: number,
  bLow: number,
  bHigh: number,
): number {
  HALVES[0] = aLow;
  HALVES[1] = aHigh;
  HALVES[2] = bLow;
  HALVES[3] = bHigh;
  const fitsSigned = isSigned || (aHigh | bHigh) >= 0;
  if (operator === "*") SIGNED[2] = BigInt.asIntN(64, SIGNED[0] * SIGNED[1]);
  else if (operator === "/")
    SIGNED[2] = fitsSigned ? BigInt.asIntN(64, SIGNED[0] / SIGNED[1]) : UNSIGNED[0] / UNSIGNED[1];
  else if (operator === "%")
    SIGNED[2] = fitsSigned ? BigInt.asIntN(64, SIGNED[0] % SIGNED[1]) : UNSIGNED[0] % UNSIGNED[1];
  else shift(operator === "<<", isSigned, aLow, aHigh, bLow & 63);
  return HALVES[4];
}

/** The other half of the latest `wideResult`. */
export function wideHigh(): number {
  return HALVES[5];
}

/** Whether the latest `wideResult`, of signed operands, did not fit. */
export function hasOverflowed(operator: Operator): boolean {
  if (operator === "/") return (HALVES[1] & HALVES[3] & HALVES[5]) < 0;
  const roughly = (low: number): number => HALVES[low + 1] * 2 ** 32 + (HALVES[low] >>> 0);
  // Wrapping round changes a product by 2⁶⁴ or more, which no rounding hides.
  return operator === "*" && Math.abs(roughly(0) * roughly(2) - roughly(4)) > 2 ** 63;
}

function shift(isLeft: boolean, isSigned: boolean, low: number, high: number, count: number): void {
  const rest = count & 31;
  const carried = rest === 0 ? 0 : isLeft ? low >>> (32 - rest) : high << (32 - rest);
  if (isLeft) {
    HALVES[4] = count < 32 ? low << rest : 0;
    HALVES[5] = count < 32 ? (high << rest) | carried : low << rest;
  } else {
    const upper = isSigned ? high >> rest : high >>> rest;
    HALVES[4] = count < 32 ? (low >>> rest) | carried : upper;
    HALVES[5] = count < 32 ? upper : isSigned ? high >> 31 : 0;
  }
}
