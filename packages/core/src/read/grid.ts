import { MAX_SIDE } from "../maze";
import { commonest } from "../tally";
import { isBlank, sampleOf, sharedIndent, trimTail, type Line } from "./lines";
import type { Assumption } from "./reading";
import { checkRectangle, ragged, tooLarge, type Row, type Sheet } from "./sheet";
import { isExitLetter, OPEN_SYMBOLS } from "./symbols";

/** A row without the empty cells at its end, which may be open cells or may be litter. */
interface TrimmedRow extends Row {
  /** Its length with them. */
  readonly written: number;
}

const SEPARATORS = [",", ";", "\t", "|"];
const VISIBLE_FLOOR = new Set(OPEN_SYMBOLS.filter((symbol) => symbol !== " "));

/** Reads a cell per character, or cells parted by commas, semicolons, tabs, bars or spaces. */
export function readGrid(lines: readonly Line[]): Sheet {
  const filled = lines.filter((line) => !isBlank(line));
  if (filled.length > MAX_SIDE) throw tooLarge();
  const sample = sampleOf(filled);
  const separated = sample.filter(isSeparated).length * 2 > sample.length;
  const rows = separated ? separatedRows(filled) : packedRows(lines);
  return { form: separated ? "separated" : "packed", ...squareUp(rows) };
}

function isSeparated(line: Line): boolean {
  const text = trimTail(line.text).trim();
  if (SEPARATORS.some((separator) => text.includes(separator))) return true;
  // "# # #" is a packed row with spaces for its open cells; "# . #" and "1 1 1" are spaced.
  const words = text.split(/ +/).map(symbolOf);
  const spaced = words.length > 1 && words.filter((word) => word.length > 1).length <= 1;
  return spaced && words.some((word) => word === "1" || VISIBLE_FLOOR.has(word));
}

function separatedRows(lines: readonly Line[]): TrimmedRow[] {
  const rows = lines.map((line) => {
    const filled = trimTail(line.text).trim();
    const separator = SEPARATORS.find((candidate) => filled.includes(candidate)) ?? " ";
    const cells: string[] = [];
    const columns: number[] = [];
    let column = 1;
    for (const field of line.text.split(separator)) {
      if (field !== "" || separator !== " ") {
        cells.push(symbolOf(field));
        columns.push(column + field.length - field.trimStart().length);
      }
      column += field.length + 1;
    }
    return trimmed(cells, (index) => ({ line: line.number, column: columns[index] ?? 1 }));
  });
  const margin = Math.min(...rows.map((row) => row.cells.findIndex((cell) => cell !== " ")));
  if (margin <= 0) return rows;
  return rows.map(({ cells, locate, written }) => ({
    cells: cells.slice(margin),
    locate: (index) => locate(index + margin),
    written: written - margin,
  }));
}

/** Spreadsheets quote cells, and numerical tools write 1 as 1.0. */
function symbolOf(field: string): string {
  if (field.trim().length === 1) return field.trim();
  const bare = trimTail(field)
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2");
  return /^[01]\.0*$/.test(bare) ? bare[0] : bare.trim() || " ";
}

function packedRows(lines: readonly Line[]): TrimmedRow[] {
  const unquoted = lines.map(({ number, text }) => ({ number, text: blankQuotes(text) }));
  const filled = unquoted.filter((line) => !isBlank(line));
  const indent = sharedIndent(filled);
  // Some programs print a space after every cell, whatever its symbol.
  const stride = filled.every((line) => isSpacedOut(trimTail(line.text).slice(indent))) ? 2 : 1;
  const width = Math.max(...filled.map((line) => trimTail(line.text).length));
  const hasOpenEdge = filled.some((line) => line.text[indent] === " ");
  const isOpenRow = (line: Line): boolean => hasOpenEdge && line.text === " ".repeat(width);

  return unquoted
    .filter((line) => !isBlank(line) || isOpenRow(line))
    .map(({ number, text }) => {
      const characters = [...trimTail(text).padEnd(text.length).slice(indent)];
      const cells = stride === 1 ? characters : characters.filter((_, at) => at % 2 === 0);
      return trimmed(cells, (index) => ({ line: number, column: indent + index * stride + 1 }));
    });
}

/** A row copied with its quotation marks. The opening one turns into indentation. */
function blankQuotes(text: string): string {
  const match = /^(\s*)"([^"]*)"$/.exec(trimTail(text));
  return match ? `${match[1]} ${match[2]}` : text;
}

function isSpacedOut(text: string): boolean {
  return text.length > 1 && [...text].every((character, at) => at % 2 === 0 || character === " ");
}

function trimmed(cells: string[], locate: Row["locate"]): TrimmedRow {
  const written = cells.length;
  while (cells.at(-1) === " ") cells.pop();
  if (cells.length > 2 * MAX_SIDE) throw tooLarge();
  return { cells, locate, written };
}

/** Where a space is an open cell, gives each row back the spaces that reach the right edge. */
function squareUp(rows: readonly TrimmedRow[]): Pick<Sheet, "rows" | "assumptions"> {
  const width = Math.max(...rows.map((row) => row.cells.length));
  if (rows.every((row) => row.cells.length === width) || !spaceIsFloor(rows)) {
    checkRectangle(rows);
    return { rows, assumptions: [] };
  }
  const short = rows.filter((row) => row.written < width);
  const assumptions: Assumption[] = [];
  if (short.length > 0) {
    if (!lostTrailingSpaces(rows, short)) throw raggedAmong(rows);
    assumptions.push({ kind: "padded-row", line: short[0].locate(0).line });
  }
  const padded = rows.map(({ cells, locate }) => ({
    cells: cells.concat(Array<string>(width - cells.length).fill(" ")),
    locate,
  }));
  checkRectangle(padded);
  return { rows: padded, assumptions };
}

/** It is unless another symbol does that job more often. A row of 0 and 1 has no such spaces. */
function spaceIsFloor(rows: readonly TrimmedRow[]): boolean {
  let spaces = 0;
  let others = 0;
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (cell === " ") spaces++;
      else if (VISIBLE_FLOOR.has(cell)) others++;
    }
  }
  return spaces >= others;
}

/**
 * An editor strips every line, so no row keeps its spaces. One odd row among even ones is damage,
 * unless it can be the gap in the right wall of a maze that has no other exit.
 */
function lostTrailingSpaces(rows: readonly TrimmedRow[], short: readonly TrimmedRow[]): boolean {
  if (rows.some((row) => row.written > row.cells.length)) return false;
  if (short.length > 1) {
    return rows.length - short.length > 1 || new Set(short.map((row) => row.written)).size > 1;
  }
  const marksExit = (cell: string): boolean => cell === "." || isExitLetter(cell);
  const isInner = short[0] !== rows[0] && short[0] !== rows.at(-1);
  return isInner && !rows.some((row) => row.cells.some(marksExit));
}

function raggedAmong(rows: readonly TrimmedRow[]): Error {
  const usual = commonest(rows.map((row) => row.written));
  const odd = rows.find((row) => row.written < usual || row.cells.length > usual) ?? rows[0];
  return ragged(odd.locate(0).line, odd.written, usual);
}
