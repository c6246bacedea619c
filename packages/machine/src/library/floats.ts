// Floats as text, exactly as glibc writes them.
import { digitsOf, MOST_DIGITS, reals, significantDigits, type Real } from "@mazestep/compiler";

function pointed(whole: string, fraction: string, keepsPoint: boolean): string {
  return fraction !== "" || keepsPoint ? `${whole}.${fraction}` : whole;
}

function fixed(value: Real, precision: number, keepsPoint: boolean): string {
  const digits = digitsOf(value, precision).padStart(precision + 1, "0");
  const point = digits.length - precision;
  return pointed(digits.slice(0, point), digits.slice(point), keepsPoint);
}

function signed(power: number, width: number): string {
  return (power < 0 ? "-" : "+") + String(Math.abs(power)).padStart(width, "0");
}

function exponential(value: Real, precision: number, keepsPoint: boolean): string {
  const { digits, power } = significantDigits(value, precision + 1);
  return `${pointed(digits[0], digits.slice(1), keepsPoint)}e${signed(power, 2)}`;
}

function withoutZeroes(text: string): string {
  const end = text.includes("e") ? text.indexOf("e") : text.length;
  let kept = end;
  while (text[kept - 1] === "0") kept--;
  return text.slice(0, text[kept - 1] === "." ? kept - 1 : kept) + text.slice(end);
}

function general(value: Real, precision: number, keepsZeroes: boolean): string {
  const last = Math.max(0, (keepsZeroes ? precision : Math.min(precision, MOST_DIGITS)) - 1);
  const { power } = significantDigits(value, last + 1);
  const text =
    power < -4 || power > last
      ? exponential(value, last, keepsZeroes)
      : fixed(value, last - power, keepsZeroes);
  return keepsZeroes || !text.includes(".") ? text : withoutZeroes(text);
}

/** The first digit holds one bit of a `double`, and four of a `long double`. */
function hexadecimal(value: Real, precision: number, keepsPoint: boolean, isLong: boolean): string {
  const all = isLong ? 15 : 13;
  const places = precision < 0 ? all : Math.min(precision, all);
  const digits = reals
    .inUnits(value, value.exponent + 4 * (all - places), "half-even")
    .toString(16)
    .padStart(places + 1, "0");
  const carry = digits.length - places - 1;
  const power = value.mantissa === 0n ? 0 : value.exponent + 4 * (all + carry);
  const rest = digits.slice(1, places + 1);
  const fraction = precision < 0 ? rest.replace(/0+$/, "") : rest.padEnd(precision, "0");
  return `${pointed(digits[0], fraction, keepsPoint)}p${signed(power, 1)}`;
}

/** A finite value without its sign or `0x`. `letter` is in lower case; a negative precision is none. */
export function floatText(
  value: Real,
  letter: string,
  precision: number,
  isAlternate: boolean,
  isLong: boolean,
): string {
  if (letter === "a") return hexadecimal(value, precision, isAlternate, isLong);
  const style = letter === "f" ? fixed : letter === "e" ? exponential : general;
  return style(value, precision < 0 ? 6 : precision, isAlternate);
}
