import { MAX_SIDE, type Size } from "../maze";
import { commonest } from "../tally";
import { isWalled, withEdges, type Part, type SizeTest } from "./blank-edges";
import type { Assumption } from "./reading";
import { ragged, tooLarge, type Row } from "./sheet";
import { isExitLetter } from "./symbols";
import { isFilled, lineOf, type WrittenRow, type WrittenRows } from "./written-rows";

/** Where an open cell is blank, the ends of rows and whole rows look like nothing. This finds them. */
export function withBlankCells(grid: WrittenRows, fitsHeader: SizeTest): Part {
  const filled = grid.rows.filter(isFilled);
  const cols = Math.max(...filled.map((row) => row.cells.length));
  if (cols > MAX_SIDE) throw tooLarge();
  const padded = ({ cells, locate }: Row): Row => ({
    cells: cells.concat(Array<string>(cols - cells.length).fill(" ")),
    locate,
  });

  const assumptions: Assumption[] = [];
  const short = filled.filter((row) => row.written < cols);
  if (short.length > 0) {
    if (!lostTrailingSpaces(filled, short)) throw raggedAmong(filled);
    assumptions.push({ kind: "padded-row", line: lineOf(short[0]) });
  }

  const rows = grid.rows.filter((row) => isFilled(row) || row.written >= cols);
  const top = rows.indexOf(filled[0]);
  const end = rows.indexOf(filled[filled.length - 1]) + 1;
  let inner: readonly Row[] = rows.slice(top, end);
  const size: Size = { rows: inner.length, cols };
  const emptyLine = firstEmptyLine(inner);
  // A wall all the way round has no row without a wall, so there an empty line is only spacing.
  if (emptyLine !== undefined && !fitsHeader(size) && !isWalled(filled.map(padded))) {
    const isRow = short.length > 0;
    if (isRow) inner = withEmptyLines(inner);
    assumptions.push({ kind: isRow ? "empty-line-is-row" : "skipped-empty-line", line: emptyLine });
  }

  const right = Math.max(0, Math.min(...filled.map((row) => row.written)) - cols);
  const edges = { top, bottom: rows.length - end, left: grid.indent, right };
  const whole = withEdges(inner.map(padded), edges, grid.form, fitsHeader);
  return { rows: whole.rows, assumptions: [...assumptions, ...whole.assumptions] };
}

function firstEmptyLine(rows: readonly Row[]): number | undefined {
  const first = lineOf(rows[0]);
  const at = rows.findIndex((row, index) => lineOf(row) !== first + index);
  return at < 0 ? undefined : first + at;
}

function withEmptyLines(rows: readonly Row[]): Row[] {
  const byLine = new Map(rows.map((row) => [lineOf(row), row]));
  const first = lineOf(rows[0]);
  const length = lineOf(rows[rows.length - 1]) - first + 1;
  if (length > MAX_SIDE) throw tooLarge();
  return Array.from({ length }, (_, at) => {
    const line = first + at;
    return byLine.get(line) ?? { cells: [], locate: () => ({ line, column: 1 }) };
  });
}

/**
 * An editor strips every line, so no row keeps its spaces. One odd row among even ones is damage,
 * unless it can be the gap in the right wall of a maze that has no other exit.
 */
function lostTrailingSpaces(rows: readonly WrittenRow[], short: readonly WrittenRow[]): boolean {
  if (rows.some((row) => row.written > row.cells.length)) return false;
  if (short.length > 1) {
    return rows.length - short.length > 1 || new Set(short.map((row) => row.written)).size > 1;
  }
  const marksExit = (cell: string): boolean => cell === "." || isExitLetter(cell);
  const isInner = short[0] !== rows[0] && short[0] !== rows.at(-1);
  return isInner && !rows.some((row) => row.cells.some(marksExit));
}

function raggedAmong(rows: readonly WrittenRow[]): Error {
  const usual = commonest(rows.map((row) => row.written));
  const odd = rows.find((row) => row.written < usual || row.cells.length > usual) ?? rows[0];
  return ragged(lineOf(odd), odd.written, usual);
}
