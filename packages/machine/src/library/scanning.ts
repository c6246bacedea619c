import { bitsOfReal } from "@mazestep/compiler";
import { EOF, floatToBytes, integerToBytes, toBytes, type ByteString } from "../io/bytes";
import type { ByteSource } from "../io/streams";
import { Work } from "../memory/work";
import { formatParser } from "./formats";
import type { Invocation } from "./invocation";
import { fitted, parseInteger, parseReal } from "./numerals";
import { formatFinding, integerBytes, isLongDouble } from "./printing";
import { storeScanned } from "./scan-targets";

/** directive = white space | "%" ["*"] [width] [length] conversion | any other byte */
const DIRECTIVE = /([ \t-\r]+)|%(\*?)(\d*)(hh|h|ll|I64|[lzjtLq]|)(\[\^?\]?[^\]]*\]|[^]?)|[^]/g;
const directivesIn = formatParser(DIRECTIVE);

const BASES: Readonly<Record<string, number>> = { d: 10, u: 10, i: 0, o: 8, x: 16, X: 16, p: 16 };

/** What may begin a number of each kind. A stream can take back only one byte, so we go by these. */
const INTEGER_STARTS: Readonly<Record<number, RegExp>> = {
  0: /^[-+]?(?:0(?:x[\da-f]*|[0-7]*)|[1-9]\d*)?$/i,
  8: /^[-+]?[0-7]*$/,
  10: /^[-+]?\d*$/,
  16: /^[-+]?(?:0x)?[\da-f]*$/i,
};
const FLOAT_START =
  /^[-+]?(?:\.?|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d*)?|0x[\da-f]*(?:\.[\da-f]*)?(?:p[-+]?\d*)?|i(?:nf?)?|infi(?:n(?:i(?:ty?)?)?)?|n(?:an?)?)$/i;

/** No number needs more, and each byte tests all those before it. */
const LONGEST_NUMBER = 1200;

function isSpace(byte: number): boolean {
  return byte === 32 || (byte >= 9 && byte <= 13);
}

function isDigit(byte: number): boolean {
  return byte >= 48 && byte <= 57;
}

export function stringSource(text: ByteString): ByteSource {
  let at = 0;
  return {
    read: () => (at < text.length ? text.charCodeAt(at++) : EOF),
    unread: (byte) => void (at -= Number(byte !== EOF)),
  };
}

/** `scanf`, with its format at `position`. With `hasSizes`, a size follows each buffer, as in `scanf_s`. */
export function scan(
  call: Invocation,
  source: ByteSource,
  position: number,
  hasSizes: boolean = false,
): number {
  const input = new Input(source);
  let next = position + 1;
  let assigned = 0;
  for (const [whole, space, skip, width, length, conversion] of directivesIn(call.text(position))) {
    call.state.memory.spend(2 * Work.conversion);
    if (space) {
      input.skipSpace();
      continue;
    }
    const letter = conversion?.[0] ?? "";
    if (conversion !== undefined && !/[diuoxXpaAeEfFgGcsn%[]/.test(letter)) {
      call.state.reporter.warnOnce("format", call.at, () =>
        formatFinding(call, "unknown", whole, next),
      );
      break;
    }
    if (letter !== "" && !"c[n".includes(letter)) input.skipSpace();
    if (letter !== "n" && input.peek() === EOF) return assigned === 0 ? EOF : assigned;
    if (letter === "" || letter === "%") {
      if (input.take(1, (byte) => byte === whole.charCodeAt(0)) === "") break;
      continue;
    }
    const bytes = convert(input, conversion, Number(width), length);
    if (!bytes) break;
    if (skip) continue;
    storeScanned(call, next++, whole, letter, bytes);
    if (hasSizes && "cs[".includes(letter) && call.has(next) && call.scalarOf(next) !== "pointer")
      next++;
    if (letter !== "n") assigned++;
  }
  call.state.memory.spend(input.count);
  return assigned;
}

/** The bytes to store. Null if the input does not match. */
function convert(
  input: Input,
  conversion: string,
  width: number,
  length: string,
): Uint8Array | null {
  const [letter] = conversion;
  if (letter === "n") return integerToBytes(BigInt(input.count), integerBytes(length));
  if (letter === "c") return toBytes(input.take(width || 1, () => true));
  if (letter === "s" || letter === "[") {
    const text = input.take(
      width || Infinity,
      letter === "s" ? (byte) => !isSpace(byte) : setOf(conversion),
    );
    return text === "" ? null : toBytes(`${text}\0`);
  }
  const start = letter in BASES ? INTEGER_STARTS[BASES[letter]] : FLOAT_START;
  const isDecimal = BASES[letter] === 10;
  const text = input.take(
    width || LONGEST_NUMBER,
    (byte, before) =>
      (isDecimal && isDigit(byte)) || start.test(before + String.fromCharCode(byte)),
  );
  if (letter in BASES) {
    const { value, length: taken } = parseInteger(text, BASES[letter]);
    const size = letter === "p" ? 8 : integerBytes(length);
    return taken === 0 ? null : integerToBytes(fitted(value, "di".includes(letter)).value, size);
  }
  const size = length === "" ? 4 : isLongDouble(length) ? 16 : 8;
  const { value, length: taken } = parseReal(text, size);
  return taken === 0 ? null : floatToBytes(bitsOfReal(value, size), size);
}

/** The test for `[a-z]` or `[^\n]`. */
function setOf(conversion: string): (byte: number) => boolean {
  const isInverted = conversion[1] === "^";
  const members = new Uint8Array(256);
  for (const [, first, last = first] of conversion
    .slice(isInverted ? 2 : 1, -1)
    .matchAll(/([^])(?:-([^]))?/g)) {
    members.fill(1, first.charCodeAt(0), last.charCodeAt(0) + 1);
  }
  return (byte) => (members[byte] === 1) !== isInverted;
}

class Input {
  /** Bytes taken so far. */
  count = 0;

  constructor(private readonly source: ByteSource) {}

  peek(): number {
    const byte = this.source.read();
    this.source.unread(byte);
    return byte;
  }

  skipSpace(): void {
    this.take(Infinity, isSpace);
  }

  take(most: number, accepts: (byte: number, before: ByteString) => boolean): ByteString {
    let text = "";
    while (text.length < most) {
      const byte = this.source.read();
      if (byte === EOF || !accepts(byte, text)) {
        this.source.unread(byte);
        break;
      }
      text += String.fromCharCode(byte);
    }
    this.count += text.length;
    return text;
  }
}
