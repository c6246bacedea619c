// Floats from digits and to digits, exactly: from the true binary value, with ties to even.
import { bitsOfFloat, bitsOfReal } from "./floats";
import { finite, infinite, magnitude, product, quotient, whole, type Real } from "./reals";

/** No float has more digits than this, before or after its point. Further ones are zeroes. */
export const MOST_DIGITS = 16_500;

/** A number without its sign, as a literal or `strtod` has it: `1.5e3` or `0x1.8p1`. */
export function bitsOfNumeral(text: string, size: number): bigint {
  const isHexadecimal = /^0x/i.test(text);
  if (!isHexadecimal && size === 8) return bitsOfFloat(Number(text), size);
  const [written, power = "0"] = isHexadecimal ? text.slice(2).split(/p/i) : text.split(/e/i);
  const [integer, fraction = ""] = written.split(".");
  const all = (integer + fraction).replace(/^0+/, "");
  if (all === "") return 0n;
  // Of the digits that are too many to matter, one that is not 0 still breaks a tie.
  const digits = all.slice(0, MOST_DIGITS) + (/[^0]/.test(all.slice(MOST_DIGITS)) ? "1" : "");
  const places = fraction.length - (all.length - digits.length);
  const exact = isHexadecimal
    ? finite(false, BigInt(`0x${digits}`), Number(power) - 4 * places)
    : decimal(digits, Number(power) - places);
  return bitsOfReal(exact.exponent > MOST_DIGITS ? infinite(false) : exact, size);
}

/** No float is as large as ten to this power, or as small as its inverse. */
const MOST_TENS = 5000;

function decimal(digits: string, power: number): Real {
  const tens = digits.length + power;
  if (Math.abs(tens) > MOST_TENS) return tens > 0 ? infinite(false) : whole(0n);
  return (power < 0 ? quotient : product)(
    whole(BigInt(digits)),
    whole(10n ** BigInt(Math.abs(power))),
  );
}

function divideToEven(numerator: bigint, denominator: bigint): bigint {
  const kept = numerator / denominator;
  const twiceRest = 2n * (numerator % denominator);
  const roundsUp = twiceRest > denominator || (twiceRest === denominator && kept % 2n === 1n);
  return roundsUp ? kept + 1n : kept;
}

/** The digits of a finite size times `10^places`, rounded. */
export function digitsOf(x: Real, places: number): string {
  const { mantissa, exponent } = x;
  const mostPlaces = Math.max(0, -exponent);
  if (places > mostPlaces) return digitsOf(x, mostPlaces) + "0".repeat(places - mostPlaces);
  const factor = (twos: number, tens: number): bigint =>
    (10n ** BigInt(Math.max(0, tens))) << BigInt(Math.max(0, twos));
  return divideToEven(mantissa * factor(exponent, places), factor(-exponent, -places)).toString();
}

/** So many significant digits of a finite size, and the power of ten of the first. */
export function significantDigits(x: Real, count: number): { digits: string; power: number } {
  if (x.mantissa === 0n) return { digits: "0".repeat(count), power: 0 };
  // The estimate may be one too low, and rounding may carry.
  for (let power = Math.floor((magnitude(x) - 1) * Math.log10(2)); ; power++) {
    const digits = digitsOf(x, count - 1 - power);
    if (digits.length <= count) return { digits, power };
  }
}
