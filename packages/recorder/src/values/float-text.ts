import {
  bitsOfNumeral,
  bitsOfReal,
  realOfBits,
  reals,
  significantDigits,
} from "@mazestep/compiler";

/** Enough to tell any two floats apart. */
const MOST_DIGITS = 21;

/** Outside these powers of ten, a number is written with an exponent. */
const [LEAST_PLAIN, MOST_PLAIN] = [-6, 20];

/** The fewest digits that tell a float from its neighbours. A whole one keeps its point: `2.0`. */
export function floatText(bits: bigint, size: number): string {
  const value = realOfBits(bits, size);
  if (value.kind === "nan") return "nan";
  const sign = value.isNegative ? "-" : "";
  if (value.kind === "infinite") return `${sign}inf`;
  const unsigned = bitsOfReal(reals.absolute(value), size);
  for (let count = 1; ; count++) {
    const { digits, power } = significantDigits(value, count);
    const text = written(digits, power);
    if (count === MOST_DIGITS || bitsOfNumeral(text, size) === unsigned) return sign + text;
  }
}

function written(digits: string, power: number): string {
  if (power < LEAST_PLAIN || power > MOST_PLAIN)
    return `${digits[0]}${digits.length > 1 ? "." : ""}${digits.slice(1)}e${power > 0 ? "+" : ""}${power}`;
  if (power < 0) return `0.${"0".repeat(-power - 1)}${digits}`;
  return `${digits.slice(0, power + 1).padEnd(power + 1, "0")}.${digits.slice(power + 1) || "0"}`;
}
