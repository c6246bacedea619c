// gcc's built-in functions that count bits, and its division of 128 of them.
import type { LibraryFunction } from "./invocation";

const ones = (digits: string): number => digits.replaceAll("0", "").length;
const lowZeros = (digits: string): number => digits.length - 1 - digits.lastIndexOf("1");

/** Each is given all the binary digits of its argument. */
const COUNTS: Readonly<Record<string, (digits: string) => number>> = {
  popcount: ones,
  parity: (digits) => ones(digits) % 2,
  clz: (digits) => `${digits}1`.indexOf("1"),
  ctz: lowZeros,
  ffs: (digits) => (lowZeros(digits) + 1) % (digits.length + 1),
};

const COUNTING: Record<string, LibraryFunction> = Object.fromEntries(
  Object.entries(COUNTS).flatMap(([name, count]) => {
    const narrow: LibraryFunction = (call) =>
      count((call.int(0) >>> 0).toString(2).padStart(32, "0"));
    const wide: LibraryFunction = (call) =>
      count(BigInt.asUintN(64, call.long(0)).toString(2).padStart(64, "0"));
    return [
      [`__builtin_${name}`, narrow],
      [`__builtin_${name}l`, wide],
      [`__builtin_${name}ll`, wide],
    ];
  }),
);

export const BITS: Record<string, LibraryFunction> = {
  ...COUNTING,

  /** Divides the first unsigned number by the second, which is not 0. */
  __divide_128(call) {
    const [top, bottom] = [0, 1].map((position) =>
      call.bytes(position, 16).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n),
    );
    const quotient = top / bottom;
    return call.put(0, new Uint8Array(BigUint64Array.of(quotient, quotient >> 64n).buffer));
  },
};
