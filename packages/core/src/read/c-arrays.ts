import { MAX_SIDE } from "../maze";
import { tooLarge } from "./sheet";

/** The values between two braces, or the characters of a string, with their offsets in the text. */
export interface ArrayRow {
  readonly values: string[];
  readonly offsets: number[];
  readonly isString: boolean;
}

export interface CArray {
  /** The offset of its first brace. */
  readonly start: number;
  readonly rows: ArrayRow[];
  /** The offset of its last token, if the text ends before its last brace. */
  brokenAt?: number;
}

/** No maze has this many values, even with the rest of its program around it. */
const MAX_VALUES = 2 * MAX_SIDE * MAX_SIDE;
/** Nor this many rows and braces. */
const MAX_GROUPS = 64 * MAX_SIDE;

/** Finds the initialisers in a piece of C. Square brackets count as braces, as in Python. */
export function findArrays(text: string): CArray[] {
  const tokens = new Tokens(text);
  const arrays: CArray[] = [];
  while (tokens.current !== "") {
    const follows = tokens.current;
    if (isOpener(follows) && tokens.startsLine && tokens.opensData) arrays.push(array(tokens));
    else {
      tokens.advance();
      if (follows === "=" && isOpener(tokens.current)) arrays.push(array(tokens));
    }
  }
  return arrays;
}

/** Runs on past the closing brace while data follows, since rows are often copied without theirs. */
function array(tokens: Tokens): CArray {
  const found: CArray = { start: tokens.offset, rows: [] };
  let row: ArrayRow | undefined;
  let depth = 0;
  let last = tokens.offset;
  const count = (): void => {
    if (++tokens.groups > MAX_GROUPS) throw tooLarge();
  };
  const newRow = (isString: boolean): ArrayRow => {
    count();
    found.rows.push({ values: [], offsets: [], isString });
    return found.rows[found.rows.length - 1];
  };
  const add = (to: ArrayRow, value: string, offset: number): void => {
    if (++tokens.values > MAX_VALUES) throw tooLarge();
    to.values.push(value);
    to.offsets.push(offset);
  };

  for (; tokens.current !== ""; tokens.advance()) {
    const { current, offset } = tokens;
    if (depth <= 0 && !/^[{}[\],"'\d]/.test(current)) break;
    last = offset;
    if (current === ",") continue;
    if (isOpener(current) || current === "}" || current === "]") {
      count();
      depth += isOpener(current) ? 1 : -1;
      row = undefined;
    } else if (current.length > 1 && current.startsWith('"')) {
      const string = newRow(true);
      [...current.slice(1, -1)].forEach((character, at) => add(string, character, offset + 1 + at));
      row = undefined;
    } else if (current === ";" && depth > 0 && row === undefined) break;
    else {
      row ??= newRow(false);
      add(row, current.length > 2 && current[0] === "'" ? current.slice(1, -1) : current, offset);
    }
  }
  if (depth > 0) found.brokenAt = last;
  return found;
}

function isOpener(token: string): boolean {
  return token === "{" || token === "[";
}

/** A cursor over C's tokens that skips comments. It also counts what has been collected. */
class Tokens {
  /** Empty at the end of the text. */
  current = "";
  offset = 0;
  values = 0;
  groups = 0;
  private previousEnd = 0;
  private readonly pattern = /\/\/.*|\/\*|"[^"\n]*"|'[^'\n]{1,4}'|-?\w+|\S/gu;

  constructor(private readonly text: string) {
    this.advance();
  }

  get startsLine(): boolean {
    return this.previousEnd === 0 || this.text.slice(this.previousEnd, this.offset).includes("\n");
  }

  /** Tells a bare initialiser from the body of a function or a struct. */
  get opensData(): boolean {
    const resume = this.pattern.lastIndex;
    const next = this.match()?.[0] ?? "";
    this.pattern.lastIndex = resume;
    return /^[{["'\d]/.test(next);
  }

  advance(): void {
    this.previousEnd = this.offset + this.current.length;
    const match = this.match();
    this.current = match?.[0] ?? "";
    this.offset = match?.index ?? this.text.length;
  }

  private match(): RegExpExecArray | null {
    for (;;) {
      const match = this.pattern.exec(this.text);
      if (match?.[0] === "/*") {
        const end = this.text.indexOf("*/", this.pattern.lastIndex);
        this.pattern.lastIndex = end < 0 ? this.text.length : end + 2;
      } else if (!match?.[0].startsWith("//")) return match;
    }
  }
}
