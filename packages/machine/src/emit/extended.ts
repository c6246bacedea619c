// What generated code calls for a `long double`, which it holds as its 80 bits in a bigint.
import {
  bitsOfReal,
  floatOfBits,
  floatOperation,
  realOfBits,
  realOfNumber,
  reals,
} from "@mazestep/compiler";
import type { Operator, Real } from "@mazestep/compiler";
import { fromHalves } from "../checks/wide-arithmetic";
import { SCALAR_BYTES } from "./scalars";

const SIZE = SCALAR_BYTES.f80;

export const realOfExtended = (bits: bigint): Real => realOfBits(bits, SIZE);

/** By the names that generated code uses. */
export function extendedFunctions(memory: Uint8Array, argumentWords: Int32Array): object {
  const bytes = new DataView(memory.buffer, memory.byteOffset);
  const given = new DataView(argumentWords.buffer, argumentWords.byteOffset);
  return {
    loadExtended: (address: number): bigint =>
      bytes.getBigUint64(address, true) | (BigInt(bytes.getUint16(address + 8, true)) << 64n),
    storeExtended(address: number, bits: bigint): void {
      bytes.setBigUint64(address, bits, true);
      bytes.setBigUint64(address + 8, bits >> 64n, true);
    },
    passExtended(index: number, bits: bigint): void {
      given.setBigUint64(4 * index, bits, true);
      argumentWords[index + 3] = Number(bits >> 64n);
    },
    extended: (operator: Operator, a: bigint, b: bigint): bigint =>
      floatOperation(operator, SIZE, a, b),
    orderExtended: (a: bigint, b: bigint): number =>
      reals.order(realOfExtended(a), realOfExtended(b)),
    widened: (value: number, isNegativeNan: boolean): bigint =>
      bitsOfReal(isNegativeNan ? reals.INVALID : realOfNumber(value), SIZE),
    widenedLong: (low: number, high: number, isSigned: boolean): bigint =>
      bitsOfReal(reals.whole(fromHalves(low, high, isSigned)), SIZE),
    narrowed: (bits: bigint, size: number): number =>
      floatOfBits(bitsOfReal(realOfExtended(bits), size), size),
  };
}
