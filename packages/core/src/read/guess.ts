import { cellAt, indexOf, type Cell, type Grid } from "../maze";
import { flood } from "../route";
import { place } from "./coordinates";
import type { Plan } from "./plan";
import { Refusal } from "./reading";
import type { Coordinates } from "./sheet";

/** The share of the border that stands in a maze without a full one. */
const STANDING_BORDER = 0.6;
/** The share of a maze's open cells that hang together, allowing for sealed pockets. */
const MAIN_PIECE = 0.8;

/**
 * Whether the plan makes more sense with walls and open cells swapped. It takes good evidence:
 * stated ends that are open only then, or a border around passages that span the grid.
 */
export function looksInverted(plan: Plan, coordinates?: Coordinates): boolean {
  const swapped = { ...plan, walls: plan.walls.map((wall) => 1 - wall) };
  for (const end of [...plan.entries, ...plan.exits]) swapped.walls[indexOf(plan, end)] = 0;
  if (coordinates) {
    const fits = place(coordinates, plan).landsOpen;
    if (fits !== place(coordinates, swapped).landsOpen) return !fits;
  }
  const border = borderOf(plan);
  const standing = border.filter((at) => swapped.walls[at] === 1).length;
  return standing >= STANDING_BORDER * border.length && hasSpanningPassages(swapped);
}

/** The first gap in the border, or else the first open cell. */
export function guessEntry(grid: Grid, exits: readonly Cell[]): Cell {
  const isFree = freeTest(grid, exits);
  const gaps = borderOf(grid).filter(isFree);
  // A lone gap in the lower half is left for the exit.
  const isLeft = exits.length === 0 && gaps.length === 1 && gaps[0] * 2 > grid.walls.length;
  if (gaps.length > 0 && !isLeft) return cellAt(grid, gaps[0]);
  for (let at = 0; at < grid.walls.length; at++) if (isFree(at)) return cellAt(grid, at);
  throw new Refusal({ kind: "no-room" });
}

/** The last gap in the border, or else the last open cell. */
export function guessExit(grid: Grid, entry: Cell): Cell {
  const isFree = freeTest(grid, [entry]);
  const gap = borderOf(grid).filter(isFree).at(-1);
  if (gap !== undefined) return cellAt(grid, gap);
  for (let at = grid.walls.length - 1; at >= 0; at--) if (isFree(at)) return cellAt(grid, at);
  throw new Refusal({ kind: "no-room" });
}

function freeTest(grid: Grid, taken: readonly Cell[]): (at: number) => boolean {
  const indices = new Set(taken.map((cell) => indexOf(grid, cell)));
  return (at) => grid.walls[at] === 0 && !indices.has(at);
}

/** In reading order. */
function borderOf({ rows, cols }: Grid): number[] {
  const border: number[] = [];
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += step) border.push(row * cols + col);
  }
  return border;
}

function hasSpanningPassages(grid: Grid): boolean {
  const open: number[] = [];
  grid.walls.forEach((wall, at) => {
    if (wall === 0) open.push(at);
  });
  if (open.length === 0) return false;
  const { order } = flood(grid, cellAt(grid, open[open.length >> 1]));
  const rows = new Set(order.map((at) => Math.floor(at / grid.cols))).size;
  const cols = new Set(order.map((at) => at % grid.cols)).size;
  return order.length >= MAIN_PIECE * open.length && rows * 2 > grid.rows && cols * 2 > grid.cols;
}
