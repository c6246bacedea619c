import { cellAt, MAX_SIDE, type Size } from "../maze";
import { flood } from "../route";
import type { Assumption, MazeForm } from "./reading";
import { countSymbols, type Row, type Sheet } from "./sheet";
import { isEndLetter, isEntryLetter, isExitLetter } from "./symbols";

export type Part = Pick<Sheet, "rows" | "assumptions">;

/** Whether the file states this size. */
export type SizeTest = (size: Size) => boolean;

/** How many blank rows and columns lie on each side of what is drawn. */
type Edges = Readonly<Record<"top" | "bottom" | "left" | "right", number>>;

/** Blank edges may be open cells, or a margin. Unless a header tells which, the guess is reported. */
export function withEdges(
  rows: readonly Row[],
  edges: Edges,
  form: MazeForm,
  fitsHeader: SizeTest,
): Part {
  const drawn: Part = { rows, assumptions: [] };
  if (isNone(edges) || fitsHeader(sizeOf(rows))) return drawn;
  const size = grownSize(rows, edges);
  if (fitsHeader(size)) return { rows: grown(rows, edges), assumptions: [] };

  const margin: Assumption = { kind: "margin" };
  // Round a walled drawing, spaces are plainly indentation.
  if (isWalled(rows)) return form === "packed" ? drawn : { rows, assumptions: [margin] };
  if (Math.max(size.rows, size.cols) > MAX_SIDE) return { rows, assumptions: [margin] };

  const keepsSides = form !== "packed" || sidesAreCells(rows, edges);
  const kept = keepsSides ? edges : { ...edges, left: 0, right: 0 };
  const assumptions: Assumption[] = [];
  if (!isNone(kept)) assumptions.push({ kind: "open-edge", ...grownSize(rows, kept) });
  if (!keepsSides && edges.left + edges.right > 0) assumptions.push(margin);
  return { rows: grown(rows, kept), assumptions };
}

/** Whether a wall goes all the way round, with gaps only for the ends that no letter marks. */
export function isWalled(rows: readonly Row[]): boolean {
  const { rows: height, cols } = sizeOf(rows);
  if (height < 3 || cols < 3) return false;
  const sides = ({ cells }: Row): string[] => [cells[0], cells[cols - 1]];
  const [first, last] = [rows[0], rows[height - 1]];
  const border = [...first.cells, ...last.cells, ...rows.slice(1, -1).flatMap(sides)];
  const symbols = [...countSymbols(rows).keys()];
  const unmarked = [isEntryLetter, isExitLetter].filter((marks) => !symbols.some(marks)).length;
  return [first, last].flatMap(sides).every(isWall) && border.filter(isGap).length <= unmarked;
}

/** Spaces beside packed rows are usually indentation or litter, so it takes evidence. */
function sidesAreCells(rows: readonly Row[], edges: Edges): boolean {
  // Nobody indents by one space.
  if (edges.left === 1) return true;
  const withoutSides = grown(rows, { ...edges, left: 0, right: 0 });
  return !joinsItsEnds(withoutSides) && joinsItsEnds(grown(rows, edges));
}

function joinsItsEnds(rows: readonly Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells);
  const entry = cells.findIndex(isEntryLetter);
  if (entry < 0) return false;
  const grid = { ...sizeOf(rows), walls: Uint8Array.from(cells, (cell) => Number(isWall(cell))) };
  return flood(grid, cellAt(grid, entry)).order.some((at) => isExitLetter(cells[at]));
}

const isGap = (cell: string): boolean => cell === " " || cell === ".";
const isWall = (cell: string): boolean => !isGap(cell) && !isEndLetter(cell);
const isNone = (edges: Edges): boolean => Object.values(edges).every((count) => count === 0);
const sizeOf = (rows: readonly Row[]): Size => ({ rows: rows.length, cols: rows[0].cells.length });
const blanks = (count: number): string[] => Array<string>(count).fill(" ");

function grownSize(rows: readonly Row[], { top, bottom, left, right }: Edges): Size {
  return { rows: top + rows.length + bottom, cols: left + rows[0].cells.length + right };
}

function grown(rows: readonly Row[], edges: Edges): Row[] {
  const { top, bottom, left, right } = edges;
  // No message points at a blank cell, so any place will do.
  const blank: Row = { cells: blanks(grownSize(rows, edges).cols), locate: rows[0].locate };
  const widened = rows.map(({ cells, locate }): Row => ({
    cells: blanks(left).concat(cells, blanks(right)),
    locate: (index) => locate(Math.max(0, index - left)),
  }));
  return [...Array<Row>(top).fill(blank), ...widened, ...Array<Row>(bottom).fill(blank)];
}
