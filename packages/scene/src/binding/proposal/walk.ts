import { sameCell, type Cell } from "@mazestep/core";
import { INTERVAL, type Work } from "@mazestep/recorder";
import { firstMove, type FirstMove } from "../../search/first-move";
import { movesOf, type Move } from "../../search/log";
import { distance } from "../../search/look-ups";
import { everyMove } from "../../search/moves";
import type { ListBinding } from "../binding";
import type { WalkBinding } from "../walker";
import type { Site } from "./site";

export type WalkNames = Omit<WalkBinding, "search">;

/** The beginning of something that was seen to move from cell to neighbouring cell. */
export interface Walk {
  readonly names: WalkNames;
  readonly first: FirstMove;
  readonly moves: readonly Move[];
  /** What its frontier holds: the route so far, or waiting cells in a queue's order or another. */
  readonly order: "route" | "queue" | "other";
  /** The cells that it is known to have stood on, each once, in order. */
  readonly entered: readonly Cell[];
  /** The length of a row, where a cell is kept as one number. */
  readonly width?: number;
}

/** How much of a search is watched. Fewer moves must do where a program draws its maze after each. */
const SAMPLE = { moves: 400, steps: 32 * INTERVAL, slowMoves: 32, slowSteps: 2 * INTERVAL };

/** Fewer cells than this could be anything. */
const LEAST_CELLS = 4;

/** The share of moves that may break the pattern, as when a list is cleared or a second search begins. */
const ODD_MOVES = 0.05;

/** Null unless the names describe a walk. Its first move is known to come after `since`. */
export function* watch(
  site: Site,
  names: WalkNames,
  since: number = site.call.step,
): Work<Walk | null> {
  const { recording, call, limit } = site;
  const walker = site.walker(names);
  const first = walker && (yield* firstMove(recording, walker, since, limit));
  if (!first || first.cells.length === 0) return null;

  const moves: Move[] = [];
  const probe = everyMove(recording, walker, first);
  const last = Math.min(call.last, first.step + SAMPLE.steps);
  for (const batch of movesOf(recording, walker, probe, { first, last, most: SAMPLE.moves })) {
    moves.push(...batch);
    const isSlow = (moves.at(-1)?.step ?? 0) > first.step + SAMPLE.slowSteps;
    if (jumpIn(first, moves) >= 0 || (isSlow && moves.length >= SAMPLE.slowMoves)) break;
    yield;
  }
  const isNumbered = names.frontier
    ? names.col === undefined && names.frontier.columns === undefined
    : typeof names.cell === "string" && names.col === undefined;
  if (!isNumbered) return walkOf(names, first, moves);

  // The step from one row to the next is among the first differences.
  const origin = first.cells[0][1];
  const widths = moves.slice(0, 64).flatMap(({ newest }, i) => {
    const before = moves[i - 1]?.newest?.[1] ?? origin;
    return newest ? [Math.abs(newest[1] - origin), Math.abs(newest[1] - before)] : [];
  });
  for (const width of [...new Set(widths)].filter((each) => each > 2).slice(0, 16)) {
    const split = ([, index]: Cell): Cell => [Math.floor(index / width), index % width];
    const { first: splitFirst, moves: splitMoves } = mapped({ first, moves }, split);
    const walk = walkOf(names, splitFirst, splitMoves);
    if (walk && !hasDiagonals(walk)) return { ...walk, width };
  }
  return null;
}

/** Where the length first changes by more than one. The walk is over by then. */
function jumpIn({ lengthBefore }: FirstMove, moves: readonly Move[]): number {
  return moves.findIndex(
    ({ length }, i) => Math.abs(length - (moves[i - 1]?.length ?? lengthBefore)) !== 1,
  );
}

function walkOf(names: WalkNames, first: FirstMove, all: readonly Move[]): Walk | null {
  const jump = jumpIn(first, all);
  const moves = jump < 0 ? all : all.slice(0, jump);
  const [entry] = first.cells;
  const seen = new Map([[String(entry), entry]]);
  const odd = { cells: 0, route: 0, queue: 0 };
  let before: Pick<Move, "newest"> = { newest: first.lengthBefore > 0 ? entry : null };
  for (const move of moves) {
    const { newest, oldest, isGain, length } = move;
    if (newest && !seen.has(String(newest))) {
      if (![...seen.values()].some((cell) => distance(cell, newest) === 1)) odd.cells++;
      seen.set(String(newest), newest);
    }
    if (isGain && !newest) odd.cells++;
    const gap = newest && before.newest ? distance(newest, before.newest) : 1;
    if (gap > 1 || (oldest && !sameCell(oldest, entry))) odd.route++;
    if (!isGain && length > 0 && gap !== 0) odd.queue++;
    before = move;
  }

  // A call may be for a wall. Only one that makes a call of its own has surely entered its cell.
  const callers = moves.flatMap(({ isGain, newest }, i) =>
    newest && isGain && moves[i + 1]?.isGain ? [newest] : [],
  );
  const entered = names.frontier
    ? [...seen.values()]
    : [...new Map(callers.map((cell) => [String(cell), cell])).values()];
  const varies = (axis: number): boolean =>
    [...seen.values()].some((cell) => cell[axis] !== entry[axis]);
  if (entered.length < LEAST_CELLS || odd.cells > ODD_MOVES * seen.size) return null;
  if (!varies(0) || !varies(1)) return null;

  const isRoute = odd.route <= ODD_MOVES * moves.length;
  if (!isRoute && (!names.frontier || moves.every(({ isGain }) => isGain))) return null;
  const order = isRoute ? "route" : odd.queue === 0 ? "queue" : "other";
  return { names, first, moves, order, entered };
}

/** Whether it came to some cell across a corner. */
export function hasDiagonals({ order, entered, moves }: Walk): boolean {
  const isBeside = (a: Cell, b: Cell): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) < 2;
  if (order !== "route")
    return entered.some((cell, i) => i > 0 && !entered.slice(0, i).some((e) => isBeside(e, cell)));
  return moves.some(({ newest, isGain }, i) => {
    const before = moves[i - 1]?.newest;
    return isGain && newest && before && !isBeside(newest, before);
  });
}

function mapped(
  { first, moves }: Pick<Walk, "first" | "moves">,
  change: (cell: Cell) => Cell,
): Pick<Walk, "first" | "moves"> {
  return {
    first: { ...first, cells: first.cells.map(change) },
    moves: moves.map((move) => ({
      ...move,
      oldest: move.oldest && change(move.oldest),
      newest: move.newest && change(move.newest),
    })),
  };
}

/** The same walk, with its rows read as columns. */
export function transposed(walk: Walk): Walk {
  const swap = ([row, col]: Cell): Cell => [col, row];
  const names = { ...walk.names, ...withAxesSwapped(walk.names) };
  return { ...walk, ...mapped(walk, swap), names, entered: walk.entered.map(swap) };
}

/** The names that change when rows are read as columns. */
export function withAxesSwapped({ cell, row, col, frontier }: WalkNames): WalkNames {
  return {
    ...(col !== undefined && { row: col, col: row }),
    ...(typeof cell === "object" && { cell: [cell[1], cell[0]] as const }),
    frontier: frontier && withColumnsFirst(frontier),
  };
}

export function withColumnsFirst(list: ListBinding): ListBinding {
  const { variable, items, columns } = list;
  if (columns === undefined) return list;
  return items === undefined
    ? { ...list, variable: columns, columns: variable }
    : { ...list, items: columns, columns: items };
}
