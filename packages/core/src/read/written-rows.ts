import { MAX_SIDE } from "../maze";
import type { Assumption } from "./reading";
import { tooLarge, type Row } from "./sheet";

/** A row without the blank cells at its end, which may be open cells or may be litter. */
export interface WrittenRow extends Row {
  /** Its length with them. */
  readonly written: number;
}

/** A row for each line, the blank ones too. */
export interface WrittenRows {
  readonly form: "packed" | "separated";
  readonly rows: readonly WrittenRow[];
  /** How many blank cells every row starts with. They are left out of `rows`. */
  readonly indent: number;
  readonly assumptions: readonly Assumption[];
}

export function writtenRow(cells: string[], locate: Row["locate"]): WrittenRow {
  const written = cells.length;
  while (cells.at(-1) === " ") cells.pop();
  if (cells.length > 2 * MAX_SIDE) throw tooLarge();
  return { cells, locate, written };
}

export function withoutFirst(count: number, { cells, locate, written }: WrittenRow): WrittenRow {
  return {
    cells: cells.slice(count),
    locate: (index) => locate(index + count),
    written: written - count,
  };
}

export const isFilled = (row: Row): boolean => row.cells.length > 0;
export const lineOf = (row: Row): number => row.locate(0).line;
