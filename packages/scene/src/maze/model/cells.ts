import type { Cell } from "@mazestep/core";

/** Many cells, as row, column, row, column… A route can have hundreds of thousands. */
export type Cells = Int32Array;

export const NO_CELLS: Cells = new Int32Array(0);

export function countOf(cells: Cells): number {
  return cells.length / 2;
}

/** A negative index counts from the end. */
export function cellAt(cells: Cells, index: number): Cell | null {
  const at = 2 * (index < 0 ? countOf(cells) + index : index);
  return at >= 0 && at < cells.length ? [cells[at], cells[at + 1]] : null;
}

export function unpack(cells: Cells): Cell[] {
  return Array.from({ length: countOf(cells) }, (_, i) => [cells[2 * i], cells[2 * i + 1]]);
}

export function pack(cells: readonly Cell[]): Cells {
  const packed = new Int32Array(2 * cells.length);
  cells.forEach((cell, i) => {
    packed[2 * i] = cell[0];
    packed[2 * i + 1] = cell[1];
  });
  return packed;
}

export function sameCells(a: Cells, b: Cells): boolean {
  return a.length === b.length && a.every((value, i) => value === b[i]);
}

/** Each cell once, in the order that they first come. */
export function distinct(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

/** The one cell that `longer` has more than `shorter`, in any order. Null unless it has one more. */
export function extraIn(longer: Cells, shorter: Cells): Cell | null {
  if (countOf(longer) !== countOf(shorter) + 1) return null;
  const sum = (cells: Cells, axis: number): number =>
    cells.reduce((total, value, i) => (i % 2 === axis ? total + value : total), 0);
  return [sum(longer, 0) - sum(shorter, 0), sum(longer, 1) - sum(shorter, 1)];
}

/** Whether one move leads from the one cell to the other. */
export function touches(a: Cell, b: Cell, hasDiagonals: boolean = false): boolean {
  const [down, across] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return (hasDiagonals ? Math.max(down, across) : down + across) === 1;
}

/** In king's moves. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

export const COMPASS: readonly Cell[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** To a cell itself, and to the eight round it. */
export const AROUND: readonly Cell[] = [-1, 0, 1].flatMap((row) =>
  [-1, 0, 1].map((col): Cell => [row, col]),
);

export function neighboursOf([row, col]: Cell): Cell[] {
  return COMPASS.map(([down, right]) => [row + down, col + right]);
}
