import { isBlank, sharedIndent, trimTail, type Line } from "./lines";
import type { Assumption } from "./reading";
import { writtenRow, type WrittenRows } from "./written-rows";

/** Reads a cell per character. */
export function readPacked(lines: readonly Line[]): WrittenRows {
  const unquoted = lines.map(({ number, text }) => ({ number, text: blankQuotes(text) }));
  const filled = unquoted.filter((line) => !isBlank(line));
  const start = sharedIndent(filled);
  // Some programs print a space after every cell, whatever its symbol.
  const stride = filled.every((line) => isSpacedOut(trimTail(line.text).slice(start))) ? 2 : 1;
  const rows = unquoted.map(({ number, text }) => {
    const characters = [...trimTail(text).padEnd(text.length).slice(start)];
    const cells = stride === 1 ? characters : characters.filter((_, at) => at % 2 === 0);
    return writtenRow(cells, (index) => ({ line: number, column: start + index * stride + 1 }));
  });
  const spaces = lines.filter((line) => !isBlank(line)).map((line) => spacesBefore(start, line));
  const indent = Math.floor(Math.min(...spaces) / stride);
  const assumptions: Assumption[] = stride === 2 ? [{ kind: "spaced-out" }] : [];
  return { form: "packed", rows, indent, assumptions };
}

/** A row copied with its quotation marks. The opening one turns into indentation. */
function blankQuotes(text: string): string {
  const match = /^(\s*)"([^"]*)"$/.exec(trimTail(text));
  return match ? `${match[1]} ${match[2]}` : text;
}

function isSpacedOut(text: string): boolean {
  return text.length > 1 && [...text].every((character, at) => at % 2 === 0 || character === " ");
}

/** A tab or a quotation mark is never a cell, and neither is what comes before it. */
function spacesBefore(end: number, { text }: Line): number {
  let start = end;
  while (text[start - 1] === " ") start--;
  return end - start;
}
