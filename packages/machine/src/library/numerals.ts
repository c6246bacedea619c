// Numbers from text, for `strtol`, `strtod` and `scanf`.
import { bitsOfNumeral, realOfBits, reals, type Real } from "@mazestep/compiler";
import type { ByteString } from "../io/bytes";

interface Numeral<Value> {
  readonly value: Value;
  /** How much of the text it took, with the space before it. 0 if there is no number. */
  readonly length: number;
}

/** Beyond every integer type, so that a long row of digits costs no more than a short one. */
const HUGE = 1n << 65n;
const LONG_LIMIT = 1n << 63n;
const UNSIGNED_LIMIT = 1n << 64n;

/** Nearly every number that is read, and exact as a double. */
const PLAIN = /^\d{1,15}$/;

export function parseInteger(text: ByteString, wantedBase: number): Numeral<bigint> {
  if (wantedBase === 10 && PLAIN.test(text))
    return { value: BigInt(Number(text)), length: text.length };
  const [lead, sign] = /^[ \t-\r]*([-+]?)/.exec(text) ?? ["", ""];
  let start = lead.length;
  const isHexadecimal =
    (wantedBase === 0 || wantedBase === 16) && /^0x[\da-f]/i.test(text.slice(start, start + 3));
  const base = isHexadecimal ? 16 : wantedBase || (text[start] === "0" ? 8 : 10);
  if (isHexadecimal) start += 2;
  let magnitude = 0n;
  let end = start;
  for (
    let digit = parseInt(text[end], base);
    end < text.length && digit >= 0;
    digit = parseInt(text[++end], base)
  ) {
    if (magnitude < HUGE) magnitude = magnitude * BigInt(base) + BigInt(digit);
  }
  return { value: sign === "-" ? -magnitude : magnitude, length: end === start ? 0 : end };
}

/** What a long or an unsigned long makes of a parsed value. */
export function fitted(value: bigint, isSigned: boolean): { value: bigint; isExact: boolean } {
  const limit = isSigned ? LONG_LIMIT : UNSIGNED_LIMIT;
  const isExact = value < limit && (isSigned ? value >= -limit : value > -limit);
  return { value: isExact ? value : isSigned && value < 0n ? -limit : limit - 1n, isExact };
}

const FLOAT =
  /^[ \t-\r]*([-+]?)(?:(0x(?=\.?[\da-f])[\da-f]*\.?[\da-f]*(?:p[-+]?\d+)?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)|(inf(?:inity)?)|nan)/i;

/** A numeral that has a digit other than 0 before its exponent. */
const NOT_ZERO = /^(?:0x[0.]*[1-9a-f]|[0.]*[1-9])/i;

/** Rounded to a float of `size` bytes. One that is too large or too small for it is out of range. */
export function parseReal(text: ByteString, size: number): Numeral<Real> & { isInRange: boolean } {
  const match = FLOAT.exec(text);
  if (!match) return { value: reals.whole(0n), length: 0, isInRange: true };
  const [{ length }, sign, numeral, infinity] = match;
  const isNegative = sign === "-";
  if (numeral === undefined)
    return { value: (infinity ? reals.infinite : reals.nan)(isNegative), length, isInRange: true };
  const value = reals.withSign(realOfBits(bitsOfNumeral(numeral, size), size), isNegative);
  const isInRange = reals.isZero(value) ? !NOT_ZERO.test(numeral) : value.kind === "finite";
  return { value, length, isInRange };
}
