import { MAX_SIDE } from "../maze";
import { tooLarge } from "./sheet";

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Room for a header, a title and notes, and for a line of spaces after every row. */
const MAX_LINES = 2 * MAX_SIDE + 100;
/** Room for padded, quoted cells. */
const MAX_LINE_LENGTH = 32 * MAX_SIDE;
const SAMPLE_LINES = 32;
const FULL_WIDTH_SHIFT = 0xff01 - 0x21;

/** Undoes what editors and Chinese keyboards do to text. Lines and columns stay where they look. */
export function plainText(text: string): string {
  return text
    .replace(/\r\r\n|\r\n?/g, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\u00a0\u202f\u3000]/g, " ")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT));
}

/** Every line that is not empty. A line of spaces stays, since it may be a row of open cells. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    if (end > start) lines.push({ number, text: text.slice(start, end) });
    if (lines.length > MAX_LINES || end - start > MAX_LINE_LENGTH) throw tooLarge();
    start = end + 1;
  }
  return lines;
}

/** A spreadsheet writes an empty row as its separators alone. */
export function isBlank(line: Line): boolean {
  return !/[^\s,;]/.test(line.text);
}

/** Without the spaces and separators at its end. */
export function trimTail(text: string): string {
  let end = text.length;
  while (end > 0 && " \t,;".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** How many characters of indentation all the lines share. */
export function sharedIndent(lines: readonly Line[]): number {
  return Math.min(...lines.map((line) => line.text.search(/\S/)).filter((indent) => indent >= 0));
}

/** Enough lines, spread from top to bottom, to learn what a row looks like. */
export function sampleOf(lines: readonly Line[]): Line[] {
  const stride = Math.ceil(lines.length / SAMPLE_LINES);
  return lines.filter((_, at) => at % stride === 0);
}
