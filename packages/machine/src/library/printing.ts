import { reals, type Real } from "@mazestep/compiler";
import { isFloat } from "../emit/scalars";
import { Halt, type FindingFacts } from "../finding";
import { toBytes, toByteString, type ByteString } from "../io/bytes";
import { OUTPUT_BYTES } from "../limits";
import { Work } from "../memory/work";
import { floatText } from "./floats";
import { formatParser } from "./formats";
import type { Invocation } from "./invocation";

const CONVERSION = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|I64|[lzjtLq]|)([^]?)/g;
const RADIX: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };

const conversionsIn = formatParser(CONVERSION);

/** The size of the integer that a length modifier stands for. */
export function integerBytes(length: string): number {
  return length === "" ? 4 : length === "h" ? 2 : length === "hh" ? 1 : 8;
}

/** Whether a length modifier makes a float a `long double`. */
export function isLongDouble(length: string): boolean {
  return length === "L" || length === "ll" || length === "q";
}

type Problem = Exclude<Extract<FindingFacts, { kind: "format" }>["reason"], "target">;

export function formatFinding(
  call: Invocation,
  problem: Problem,
  conversion: ByteString,
  position: number,
): FindingFacts {
  const argument = call.has(position) ? call.textOf(position) : "";
  const written = call.state.codec.decode(toBytes(conversion));
  return { kind: "format", reason: problem, conversion: written, argument };
}

interface Specification {
  readonly whole: ByteString;
  readonly flags: string;
  readonly width: number;
  /** Negative if none was given. */
  readonly precision: number;
  readonly length: string;
  readonly letter: string;
}

/** What `printf` makes of the format at `position` and the arguments after it. */
export function format(call: Invocation, position: number): ByteString {
  const template = call.text(position);
  let next = position + 1;
  let text = "";
  let done = 0;
  for (const match of conversionsIn(template)) {
    const [whole, flags, width, precision, length, letter] = match;
    text += template.slice(done, match.index);
    done = match.index + whole.length;
    const last = next + Number(width === "*") + Number(precision === "*");
    if (letter === "%") {
      text += "%";
    } else if (whole === "%d" && call.scalarOf(next) === "i32" && !call.library.audience.tracer) {
      // The commonest conversion needs none of the rest.
      call.state.memory.spend(Work.conversion);
      text += call.int(next++);
    } else if (!/[diuoxXcspnfFeEgGaA]/.test(letter)) {
      warn(call, "unknown", whole, next);
      text += whole;
    } else if (!call.has(last)) {
      warn(call, "missing", whole, last);
    } else {
      const amount = (digits: string): number =>
        digits === "*" ? call.int(next++) : Number(digits);
      const signedWidth = amount(width);
      const specification = {
        whole,
        flags: signedWidth < 0 ? `${flags}-` : flags,
        width: Math.abs(signedWidth),
        precision: precision === undefined ? -1 : amount(precision),
        length,
        letter,
      };
      const least = Math.max(specification.width, letter === "s" ? 0 : specification.precision);
      if (text.length + least > OUTPUT_BYTES) throw new Halt({ status: "limit", of: "output" });
      call.state.memory.spend(Work.conversion + least);
      if (letter === "n") call.putInteger(next++, BigInt(text.length), integerBytes(length));
      else text += field(call, next++, specification, text.length);
      // `va_arg` gives a long double two slots.
      if (isFloatLetter(letter) && isLongDouble(length) && call.scalarOf(next - 1) === null) next++;
    }
  }
  return text + template.slice(done);
}

const isFloatLetter = (letter: string): boolean => "fFeEgGaA".includes(letter);

function warn(call: Invocation, problem: Problem, conversion: ByteString, position: number): void {
  call.state.reporter.warnOnce("format", call.at, () =>
    formatFinding(call, problem, conversion, position),
  );
}

/** One argument with its padding. `start` is where it stands in the whole text. */
function field(
  call: Invocation,
  position: number,
  specification: Specification,
  start: number,
): ByteString {
  const { flags, width } = specification;
  const text = convert(call, position, specification);
  const first = start + (flags.includes("-") ? 0 : Math.max(0, width - text.length));
  call.library.audience.tracer?.formatted(position, first, first + text.length);
  return flags.includes("-") ? text.padEnd(width) : text.padStart(width);
}

/** An argument of the wrong kind prints as 0, where a real program would print garbage. */
function convert(call: Invocation, position: number, specification: Specification): ByteString {
  const { letter, whole, length } = specification;
  const scalar = call.scalarOf(position);
  if (letter === "s") return string(call, position, specification);
  const wantsFloat = isFloatLetter(letter);
  const isWrong = scalar !== null && isFloat(scalar) !== wantsFloat;
  if (isWrong) warn(call, wantsFloat ? "float" : "integer", whole, position);
  if (wantsFloat && isWrong) return float(reals.whole(0n), specification, false);
  if (wantsFloat) {
    const isLong = scalar === null ? isLongDouble(length) : scalar === "f80";
    if (isLong !== isLongDouble(length)) warn(call, "long-double", whole, position);
    return float(call.real(position, isLong), specification, isLong);
  }
  if (isWrong) return "0";
  if (letter === "c") {
    return length === "l"
      ? wideCharacter(call, call.int(position))
      : String.fromCharCode(call.int(position) & 0xff);
  }
  if (letter === "p")
    return call.isNull(position) ? "(nil)" : `0x${(call.int(position) >>> 0).toString(16)}`;
  const isSigned = letter === "d" || letter === "i";
  const bits = 8 * integerBytes(length);
  if (bits === 32)
    return integer(isSigned ? call.int(position) : call.int(position) >>> 0, specification);
  return integer(
    (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, call.long(position)),
    specification,
  );
}

function wideCharacter({ state }: Invocation, code: number): ByteString {
  const character = String.fromCodePoint(code >>> 0 > 0x10ffff ? 0xfffd : code);
  return toByteString(state.codec.encode(character));
}

function string(
  call: Invocation,
  position: number,
  { whole, precision, length }: Specification,
): ByteString {
  const { reporter } = call.state;
  if ((call.scalarOf(position) ?? "pointer") !== "pointer") {
    reporter.fault(call.at, formatFinding(call, "string", whole, position));
  }
  if (length === "l")
    reporter.fault(call.at, { kind: "unsupported", construct: "format", text: whole });
  return call.text(position, precision < 0 ? Infinity : precision);
}

function signOf(isNegative: boolean, flags: string): string {
  return isNegative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
}

function withZeroes(prefix: string, digits: string, { flags, width }: Specification): string {
  const pads = flags.includes("0") && !flags.includes("-");
  return prefix + (pads ? digits.padStart(width - prefix.length, "0") : digits);
}

function integer(value: number | bigint, specification: Specification): string {
  const { flags, precision, letter } = specification;
  const isZero = Number(value) === 0;
  const magnitude = (value < 0 ? -value : value).toString(RADIX[letter]);
  const digits = (isZero && precision === 0 ? "" : magnitude).padStart(precision, "0");

  let prefix = "";
  if (letter === "d" || letter === "i") prefix = signOf(value < 0, flags);
  else if (flags.includes("#") && letter === "o" && !digits.startsWith("0")) prefix = "0";
  else if (flags.includes("#") && RADIX[letter] === 16 && !isZero) prefix = "0x";

  const text = precision < 0 ? withZeroes(prefix, digits, specification) : prefix + digits;
  return letter === "X" ? text.toUpperCase() : text;
}

function float(value: Real, specification: Specification, isLong: boolean): string {
  const { flags, precision, letter } = specification;
  const style = letter.toLowerCase();
  const sign = signOf(value.isNegative, flags);
  const text =
    value.kind === "finite"
      ? withZeroes(
          style === "a" ? `${sign}0x` : sign,
          floatText(value, style, precision, flags.includes("#"), isLong),
          specification,
        )
      : sign + (value.kind === "nan" ? "nan" : "inf");
  return style === letter ? text : text.toUpperCase();
}
