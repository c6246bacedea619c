// A float travels as its IEEE bits, so that every constant is a bigint, whatever its type.
import type { FloatType } from "../program/types";

export const FLOAT: FloatType = { kind: "float", name: "float", size: 4 };
export const DOUBLE: FloatType = { kind: "float", name: "double", size: 8 };
export const LONG_DOUBLE: FloatType = { kind: "float", name: "long double", size: 16 };

const scratch = new DataView(new ArrayBuffer(8));

/** Rounds to the precision of a float of that many bytes. */
export function bitsOfFloat(value: number, size: number): bigint {
  if (size === 4) {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  scratch.setFloat64(0, value);
  return scratch.getBigUint64(0);
}

export function floatOfBits(bits: bigint, size: number): number {
  scratch.setBigUint64(0, bits);
  return size === 4 ? scratch.getFloat32(4) : scratch.getFloat64(0);
}
