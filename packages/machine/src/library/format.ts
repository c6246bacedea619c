import { Halt } from "../finding";
import { OUTPUT_BYTES } from "../limits";
import type { Invocation } from "./invocation";

const CONVERSION = /%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|[lzjtL]|)([^]?)/g;
const BITS: Readonly<Record<string, number>> = { hh: 8, h: 16, "": 32 };
const RADIX: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };

interface Specification {
  readonly flags: string;
  readonly width: number;
  /** Negative if none was given. */
  readonly precision: number;
  readonly length: string;
  readonly letter: string;
}

/** Formatting works on strings with one character per byte. */
function asText(bytes: Uint8Array): string {
  let text = "";
  for (const byte of bytes) text += String.fromCharCode(byte);
  return text;
}

/** What `printf` makes of the format at `position` and the arguments after it. */
export function format(call: Invocation, position: number): Uint8Array {
  let next = position + 1;
  let total = 0;
  const result = asText(call.string(position)).replace(
    CONVERSION,
    (
      whole: string,
      flags: string,
      width: string,
      precision: string | undefined,
      length: string,
      letter: string,
    ) => {
      if (letter === "%") return "%";
      if (!/^[diuoxXcsp]$/.test(letter)) {
        call.state.reporter.fault(call.at, {
          kind: "unsupported",
          construct: "format",
          text: whole,
        });
      }
      const last = next + Number(width === "*") + Number(precision === "*");
      if (!call.has(last)) {
        const facts = { kind: "uninitialised-read", expression: whole } as const;
        call.state.reporter.warnOnce(facts.kind, call.at, () => facts);
        return "";
      }
      const amount = (digits: string): number =>
        digits === "*" ? call.int(next++) : Number(digits);
      const signedWidth = amount(width);
      const specification = {
        flags: signedWidth < 0 ? `${flags}-` : flags,
        width: Math.abs(signedWidth),
        precision: precision === undefined ? -1 : amount(precision),
        length,
        letter,
      };
      const digitCount = letter in RADIX ? specification.precision : 0;
      if (total + Math.max(specification.width, digitCount) > OUTPUT_BYTES) {
        throw new Halt({ status: "limit", of: "output" });
      }
      const text = pad(convert(call, next++, specification), specification);
      total += text.length;
      return text;
    },
  );
  const bytes = new Uint8Array(result.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = result.charCodeAt(i);
  return bytes;
}

function pad(text: string, { flags, width }: Specification): string {
  return flags.includes("-") ? text.padEnd(width) : text.padStart(width);
}

function convert(call: Invocation, position: number, specification: Specification): string {
  const { letter, precision } = specification;
  if (letter === "c") return String.fromCharCode(call.int(position) & 0xff);
  if (letter !== "s" && letter !== "p") return integer(call.long(position), specification);
  const { address, block } = call.pointer(position);
  const isNull = address === 0 && block === 0;
  if (letter === "p") return isNull ? "(nil)" : `0x${(address >>> 0).toString(16)}`;
  return asText(call.string(position, precision < 0 ? Infinity : precision));
}

function integer(raw: bigint, { flags, width, precision, length, letter }: Specification): string {
  const bits = BITS[length] ?? 64;
  const isSigned = letter === "d" || letter === "i";
  const value = isSigned ? BigInt.asIntN(bits, raw) : BigInt.asUintN(bits, raw);
  const magnitude = value < 0n ? -value : value;
  let digits = value === 0n && precision === 0 ? "" : magnitude.toString(RADIX[letter]);
  digits = digits.padStart(precision, "0");

  let prefix = "";
  if (value < 0n) prefix = "-";
  else if (isSigned) prefix = ["+", " "].find((sign) => flags.includes(sign)) ?? "";
  else if (flags.includes("#") && letter === "o" && !digits.startsWith("0")) prefix = "0";
  else if (flags.includes("#") && RADIX[letter] === 16 && value !== 0n) prefix = "0x";

  const padsWithZeroes = flags.includes("0") && !flags.includes("-") && precision < 0;
  const text = prefix + (padsWithZeroes ? digits.padStart(width - prefix.length, "0") : digits);
  return letter === "X" ? text.toUpperCase() : text;
}
