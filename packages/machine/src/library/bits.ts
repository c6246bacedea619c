// gcc's built-in functions that count bits.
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

export const BITS: Record<string, LibraryFunction> = Object.fromEntries(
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
