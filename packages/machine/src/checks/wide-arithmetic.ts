import { reals, type Real } from "@mazestep/compiler";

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

/** Takes the halves of two longs, and returns the result's low half. `highOf` then gives the other. */
type OnLongs = (aLow: number, aHigh: number, bLow: number, bHigh: number) => number;

function onBigints(operate: () => bigint): OnLongs {
  return (aLow, aHigh, bLow, bHigh) => {
    HALVES[0] = aLow;
    HALVES[1] = aHigh;
    HALVES[2] = bLow;
    HALVES[3] = bHigh;
    SIGNED[2] = operate();
    return HALVES[4];
  };
}

/** The 64-bit operations that generated code does not do on halves. */
export const LONG_OPERATIONS = {
  longProduct: onBigints(() => BigInt.asIntN(64, SIGNED[0] * SIGNED[1])),
  longQuotient: onBigints(() => SIGNED[0] / SIGNED[1]),
  longRemainder: onBigints(() => SIGNED[0] % SIGNED[1]),
  longShiftLeft: onBigints(() => SIGNED[0] << (SIGNED[1] & 63n)),
  longShiftRight: onBigints(() => SIGNED[0] >> (SIGNED[1] & 63n)),
  unsignedQuotient: onBigints(() => UNSIGNED[0] / UNSIGNED[1]),
  unsignedRemainder: onBigints(() => UNSIGNED[0] % UNSIGNED[1]),
  unsignedShiftRight: onBigints(() => UNSIGNED[0] >> (SIGNED[1] & 63n)),
} satisfies Record<string, OnLongs>;

export type LongOperation = keyof typeof LONG_OPERATIONS;

/** Call it just after the operation. Only WebAssembly needs the argument, which is all 64 bits there. */
export function highOf(): number {
  return HALVES[5];
}

export function productFits(aLow: number, aHigh: number, bLow: number, bHigh: number): boolean {
  const product = fromHalves(aLow, aHigh, true) * fromHalves(bLow, bHigh, true);
  return product === BigInt.asIntN(64, product);
}
