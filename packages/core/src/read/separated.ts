import { isBlank, sampleOf, trimTail, type Line } from "./lines";
import type { Assumption } from "./reading";
import { isVisibleFloor } from "./symbols";
import { isFilled, lineOf, withoutFirst, writtenRow } from "./written-rows";
import type { WrittenRow, WrittenRows } from "./written-rows";

const SEPARATORS = [",", ";", "\t", "|"];
/** Two numbers in order could be the cells 0 and 1. */
const FEWEST_NUMBERS = 3;

/** Reads cells parted by commas, semicolons, tabs, bars or spaces, or gives nothing if they are not. */
export function readSeparated(lines: readonly Line[]): WrittenRows | undefined {
  const filled = lines.filter((line) => !isBlank(line));
  const usual = usualSeparator(filled);
  if (usual === undefined) return undefined;
  const isBoxed = filled.every((line) => /^\|.*\|$/.test(contentOf(line)));
  const { rows, assumptions } = withoutNumbering(
    lines.map((line) => {
      const separator = isLone(line) ? usual : (separatorIn(contentOf(line)) ?? " ");
      const row = split(line, separator);
      return isBoxed ? withoutFirst(1, { ...row, written: row.written - 1 }) : row;
    }),
  );
  const indent = Math.min(...rows.filter(isFilled).map(firstFilled));
  return {
    form: "separated",
    rows: rows.map((row) => withoutFirst(indent, row)),
    indent,
    assumptions,
  };
}

const contentOf = (line: Line): string => trimTail(line.text).trim();
const separatorIn = (text: string): string | undefined => SEPARATORS.find((s) => text.includes(s));
const firstFilled = (row: WrittenRow): number => row.cells.findIndex((cell) => cell !== " ");

/** A line with one symbol at most, such as `S,,,`, looks the same as a packed row with litter. */
function isLone(line: Line): boolean {
  return contentOf(line).length <= 1;
}

function usualSeparator(lines: readonly Line[]): string | undefined {
  const telling = sampleOf(lines.filter((line) => !isLone(line)));
  if (telling.length === 0) return separatorIn(lines[0].text);
  const separators = telling
    .map(contentOf)
    .map((text) => separatorIn(text) ?? (isSpaced(text) ? " " : undefined))
    .filter((separator) => separator !== undefined);
  return separators.length * 2 > telling.length ? separators.at(-1) : undefined;
}

/** "# # #" is a packed row with spaces for its open cells; "# . #" and "1 1 1" are spaced. */
function isSpaced(text: string): boolean {
  const words = text.split(/ +/).map(symbolOf);
  const areShort = words.length > 1 && words.filter((word) => word.length > 1).length <= 1;
  return areShort && words.some((word) => word === "1" || isVisibleFloor(word));
}

function split(line: Line, separator: string): WrittenRow {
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
  return writtenRow(cells, (index) => ({ line: line.number, column: columns[index] ?? 1 }));
}

/** Spreadsheets quote cells, and numerical tools write 1 as 1.0 or 1.00e+00. */
function symbolOf(field: string): string {
  if (field.trim().length === 1) return field.trim();
  const bare = trimTail(field)
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2");
  return /^\d+(?:\.\d*|(?:\.\d*)?e[+-]\d+)$/i.test(bare)
    ? String(Number(bare))
    : bare.trim() || " ";
}

/** A table may number its columns in its first row, and its rows in its first column. */
function withoutNumbering(all: readonly WrittenRow[]): Pick<WrittenRows, "rows" | "assumptions"> {
  const assumptions: Assumption[] = [];
  let rows = all;
  const [first, second] = rows.filter(isFilled);
  if (second && countsUp(first.cells.slice(firstFilled(first)))) {
    assumptions.push({ kind: "column-numbers", line: lineOf(first) });
    rows = rows.slice(rows.indexOf(first) + 1);
  }
  const filled = rows.filter(isFilled);
  if (countsUp(filled.map((row) => row.cells[firstFilled(row)]))) {
    assumptions.push({ kind: "row-numbers" });
    rows = filled.map((row) => withoutFirst(firstFilled(row) + 1, row));
  }
  return { rows, assumptions };
}

function countsUp(cells: readonly string[]): boolean {
  const start = cells[0] === "0" ? 0 : 1;
  return cells.length >= FEWEST_NUMBERS && cells.every((cell, at) => cell === String(start + at));
}
