// Floats as text, exactly as glibc writes them: from the true binary value, with ties to even.
import { bitsOfFloat } from "@mazestep/compiler";

/** No double has more digits than this, before or after its point. Further ones are zeroes. */
const MOST_DIGITS = 1100;

/** A finite, non-negative value as `mantissa × 2^exponent`. */
function decompose(value: number): { mantissa: bigint; exponent: number } {
  const bits = bitsOfFloat(value, 8);
  const biased = Number(bits >> 52n);
  const fraction = BigInt.asUintN(52, bits);
  return biased === 0
    ? { mantissa: fraction, exponent: -1074 }
    : { mantissa: fraction | (1n << 52n), exponent: biased - 1075 };
}

export function fractionAndExponent(value: number): [number, number] {
  if (value === 0 || !Number.isFinite(value)) return [value, 0];
  const { mantissa, exponent } = decompose(Math.abs(value));
  const length = mantissa.toString(2).length;
  return [(Math.sign(value) * Number(mantissa)) / 2 ** length, exponent + length];
}

/** `value × 2^exponent`, also where the power alone would overflow. */
export function scaled(value: number, exponent: number): number {
  const half = Math.max(-1022, Math.min(1023, Math.trunc(exponent / 2)));
  return value === 0 ? value : value * 2 ** half * 2 ** (exponent - half);
}

function divideToEven(numerator: bigint, denominator: bigint): bigint {
  const quotient = numerator / denominator;
  const twiceRest = 2n * (numerator % denominator);
  const roundsUp = twiceRest > denominator || (twiceRest === denominator && quotient % 2n === 1n);
  return roundsUp ? quotient + 1n : quotient;
}

/** The digits of `value × 10^places`, rounded. */
function digitsOf(value: number, places: number): string {
  if (places > MOST_DIGITS) return digitsOf(value, MOST_DIGITS) + "0".repeat(places - MOST_DIGITS);
  const { mantissa, exponent } = decompose(value);
  const factor = (twos: number, tens: number): bigint =>
    (10n ** BigInt(Math.max(0, tens))) << BigInt(Math.max(0, twos));
  return divideToEven(mantissa * factor(exponent, places), factor(-exponent, -places)).toString();
}

function pointed(whole: string, fraction: string, keepsPoint: boolean): string {
  return fraction !== "" || keepsPoint ? `${whole}.${fraction}` : whole;
}

function fixed(value: number, precision: number, keepsPoint: boolean): string {
  const digits = digitsOf(value, precision).padStart(precision + 1, "0");
  const point = digits.length - precision;
  return pointed(digits.slice(0, point), digits.slice(point), keepsPoint);
}

/** `precision + 1` significant digits, and the power of ten of the first. */
function significant(value: number, precision: number): { digits: string; power: number } {
  if (value === 0) return { digits: "0".repeat(precision + 1), power: 0 };
  // The logarithm may be one too high just below a power of ten, and rounding may carry.
  for (let power = Math.floor(Math.log10(value)) - 1; ; power++) {
    const digits = digitsOf(value, precision - power);
    if (digits.length <= precision + 1) return { digits, power };
  }
}

function signed(power: number, width: number): string {
  return (power < 0 ? "-" : "+") + String(Math.abs(power)).padStart(width, "0");
}

function exponential(value: number, precision: number, keepsPoint: boolean): string {
  const { digits, power } = significant(value, precision);
  return `${pointed(digits[0], digits.slice(1), keepsPoint)}e${signed(power, 2)}`;
}

function general(value: number, precision: number, keepsZeroes: boolean): string {
  const last = Math.max(0, (keepsZeroes ? precision : Math.min(precision, MOST_DIGITS)) - 1);
  const { power } = significant(value, last);
  const text =
    power < -4 || power > last
      ? exponential(value, last, keepsZeroes)
      : fixed(value, last - power, keepsZeroes);
  return keepsZeroes || !text.includes(".") ? text : text.replace(/\.?0*(?=e|$)/, "");
}

function hexadecimal(value: number, precision: number, keepsPoint: boolean): string {
  const { mantissa, exponent } = decompose(value);
  const places = precision < 0 ? 13 : Math.min(precision, 13);
  const digits = divideToEven(mantissa, 16n ** BigInt(13 - places))
    .toString(16)
    .padStart(places + 1, "0");
  const fraction =
    precision < 0 ? digits.slice(1).replace(/0+$/, "") : digits.slice(1).padEnd(precision, "0");
  return `${pointed(digits[0], fraction, keepsPoint)}p${signed(value === 0 ? 0 : exponent + 52, 1)}`;
}

/** A finite value without its sign or `0x`. `letter` is in lower case; a negative precision is none. */
export function floatText(
  value: number,
  letter: string,
  precision: number,
  isAlternate: boolean,
): string {
  if (letter === "a") return hexadecimal(value, precision, isAlternate);
  const style = letter === "f" ? fixed : letter === "e" ? exponential : general;
  return style(value, precision < 0 ? 6 : precision, isAlternate);
}
