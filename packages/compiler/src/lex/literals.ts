import { bitsOfNumeral } from "../arithmetic/digits";
import { DOUBLE, FLOAT, LONG_DOUBLE } from "../arithmetic/floats";
import { CHAR, fits, INT, PROMOTED, UNSIGNED_LONG, wrap } from "../arithmetic/integers";
import { UTF_8, type Codec } from "../encoding/codec";
import type { Findings } from "../finding";
import type { FloatType, IntegerType } from "../program/types";
import { textOf, type Span } from "./source-text";
import type { Token } from "./token";

export interface Literal {
  readonly kind: "constant";
  readonly type: IntegerType | FloatType;
  readonly value: bigint;
  readonly span: Span;
  readonly hasUnsignedSuffix?: boolean;
}

const SMALL_DECIMAL = /^(?:0|[1-9]\d{0,8})$/;
const INTEGER = /^(0[xX][\da-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d*)([uU]?)(ll|LL|[lL]?)([uU]?)$/;
const DECIMAL_FLOAT = /^((?:\d+\.\d*|\.\d+|\d+(?=e))(?:e[-+]?\d+)?)([fl]?)$/i;
const HEXADECIMAL_FLOAT = /^(0x(?=\.?[\da-f])[\da-f]*(?:\.[\da-f]*)?p[-+]?\d+)([fl]?)$/i;
/** 64 binary digits, with their prefix and suffix. */
const LONGEST_INTEGER = 69;

const ESCAPE = /\\(?:([0-7]{1,3})|x([\da-fA-F]+)|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([^]))|[^\\]+/gu;
const ESCAPE_LETTERS = "abefnrtv\\'\"?";
const ESCAPED_BYTES = "\x07\b\x1b\f\n\r\t\v\\'\"?";

function literal(value: bigint, type: Literal["type"], span: Span): Literal {
  return { kind: "constant", type, value, span };
}

export function numberLiteral(token: Token, findings: Findings): Literal {
  if (SMALL_DECIMAL.test(token.text)) return literal(BigInt(Number(token.text)), INT, token);
  const text = token.text.replaceAll("'", "");
  const match = INTEGER.exec(text);
  if (!match || (match[2] && match[4])) {
    const real = floatLiteral(token);
    if (real) return real;
    findings.error("bad-number", token, { text: textOf(token) });
    return literal(1n, INT, token);
  }
  const [, digits, before, longs, after] = match;
  if (text.length > LONGEST_INTEGER) {
    throw findings.refuse("number-too-large", token, { text: textOf(token) });
  }
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  const isUnsigned = before !== after;
  const isDecimal = !digits.startsWith("0");
  const type = PROMOTED.slice(longs.length * 2).find(
    (type) => (type.signed ? !isUnsigned : isUnsigned || !isDecimal) && fits(value, type),
  );
  if (type) return { ...literal(value, type, token), hasUnsignedSuffix: isUnsigned };
  findings.warn("number-too-large", token, { text });
  return literal(wrap(value, UNSIGNED_LONG), UNSIGNED_LONG, token);
}

function floatLiteral(token: Token): Literal | null {
  const match = DECIMAL_FLOAT.exec(token.text) ?? HEXADECIMAL_FLOAT.exec(token.text);
  if (!match) return null;
  const [, numeral, letter] = match;
  const suffix = letter.toLowerCase();
  const type = suffix === "f" ? FLOAT : suffix === "l" ? LONG_DOUBLE : DOUBLE;
  return literal(bitsOfNumeral(numeral, type.size), type, token);
}

export function characterLiteral(token: Token, findings: Findings): Literal {
  const bytes: number[] = [];
  appendBytes(token, bytes, findings);
  if (bytes.length === 0) findings.error("empty-character", token);
  if (bytes.length > 1) findings.warn("long-character", token, { text: textOf(token) });
  const packed = bytes.slice(-4).reduce((value, byte) => (value << 8n) | BigInt(byte), 0n);
  return literal(wrap(packed, bytes.length === 1 ? CHAR : INT), INT, token);
}

/** The bytes of adjacent literals, with the closing zero. */
export function stringBytes(tokens: readonly Token[], findings: Findings): Uint8Array {
  const bytes: number[] = [];
  for (const token of tokens) appendBytes(token, bytes, findings);
  bytes.push(0);
  return Uint8Array.from(bytes);
}

function appendBytes(token: Token, bytes: number[], findings: Findings): void {
  const opening = token.text.search(/["']/);
  const isRaw = token.text.startsWith("R");
  if (opening > 0 && !isRaw && !token.text.startsWith('u8"')) findings.error("wide-string", token);
  const { codec } = token.source;
  const character = codec.lackedIn(token.text);
  if (character) findings.error("not-in-encoding", token, { character, encoding: codec.name });
  if (isRaw) return appendText(rawText(token, findings), bytes, codec);
  for (const match of token.text.slice(opening + 1, -1).matchAll(ESCAPE)) {
    const [written, octal, hexadecimal, short, long, letter] = match;
    const codePoint = parseInt(short ?? long, 16);
    if (octal) bytes.push(parseInt(octal, 8) & 0xff);
    else if (hexadecimal) bytes.push(parseInt(hexadecimal.slice(-2), 16));
    else if (codePoint <= 0x10ffff) appendText(String.fromCodePoint(codePoint), bytes, UTF_8);
    else if (!written.startsWith("\\")) appendText(written, bytes, codec);
    else if (letter && ESCAPE_LETTERS.includes(letter)) {
      appendText(ESCAPED_BYTES[ESCAPE_LETTERS.indexOf(letter)], bytes, codec);
    } else if (!letter || "xuU".includes(letter)) {
      findings.error("bad-escape", token, { text: written });
    } else {
      findings.warn("bad-escape", token, { text: written });
      appendText(letter, bytes, codec);
    }
  }
}

function rawText(token: Token, findings: Findings): string {
  const { text, source, start, end } = token;
  // A backslash at the end of a line was taken out with its line end, before the string was seen.
  const lines = source.lineAt(end - 1) - source.lineAt(start) + 1;
  if (textOf(token).startsWith('R"') && lines !== text.split("\n").length)
    findings.error("raw-string", token);
  return text.slice(text.indexOf("(") + 1, text.lastIndexOf(")"));
}

function appendText(text: string, bytes: number[], codec: Codec): void {
  for (const byte of codec.encode(text)) bytes.push(byte);
}
