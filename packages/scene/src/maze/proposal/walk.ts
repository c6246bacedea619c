import { sameCell, type Cell } from "@mazestep/core";
import type { Work } from "@mazestep/recorder";
import type { WalkBinding } from "../memory/walker";
import type { ListBinding } from "../model/binding";
import { AROUND, distance, distinct, touches } from "../model/cells";
import { firstMove, type FirstMove } from "../moves/first-move";
import { firstMoves, type Move } from "../moves/log";
import { Sightings, type Site } from "./site";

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

/** Fewer cells than this could be anything. */
const LEAST_CELLS = 4;

/** The share of moves that may break the pattern, as when a list is cleared or a second search begins. */
const ODD_MOVES = 0.05;

const MAX_SIBLINGS = 4;

const beginnings = new Sightings<Pick<Walk, "first" | "moves">>();

/** Null unless the names describe a walk. Its first move is known to come after `since`. */
export function* watch(
  site: Site,
  names: WalkNames,
  since: number = site.call.step,
): Work<Walk | null> {
  const { recording, limit } = site;
  const begun = yield* beginnings.of(site, JSON.stringify([names, since]), function* () {
    const walker = site.walker(names);
    const first = walker && (yield* firstMove(recording, walker, since, limit));
    if (!first) return null;
    return {
      first,
      moves: first.cells.length > 0 ? yield* firstMoves(recording, walker, first) : [],
    };
  });
  if (!begun || begun.first.cells.length === 0) return null;

  const { first, moves } = begun;
  const list = names.frontier ?? names.trail;
  const isNumbered =
    names.col === undefined && (list ? list.columns === undefined : typeof names.cell === "string");
  if (!isNumbered) return walkOf(names, first, moves);
  // A trail of plain numbers could fit some width by chance, and has no pops to confirm it.
  if (names.trail) return null;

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
    if (walk && !hasDiagonals(walk) && !onlyGrows(walk)) return { ...walk, width };
  }
  return null;
}

function walkOf(names: WalkNames, first: FirstMove, moves: readonly Move[]): Walk | null {
  const [entry] = first.cells;
  const seen = new Map([[String(entry), entry]]);
  const isFar = (cell: Cell | null): boolean =>
    cell !== null && !AROUND.some(([row, col]) => seen.has(`${cell[0] + row},${cell[1] + col}`));
  const odd = { cells: 0, route: 0, queue: 0 };
  let before: Pick<Move, "newest"> = { newest: first.lengthBefore > 0 ? entry : null };
  // A wrong search may end by pushing the exit from wherever it has stopped.
  const lastGain = moves.filter(({ isGain }) => isGain).at(-1);
  for (const move of moves) {
    const { newest, oldest, isGain, length } = move;
    if (move === lastGain && seen.size > LEAST_CELLS && isFar(newest)) break;
    if (newest && !seen.has(String(newest))) {
      if (isFar(newest)) odd.cells++;
      seen.set(String(newest), newest);
    }
    if (isGain && !newest) odd.cells++;
    if (odd.cells > ODD_MOVES * (moves.length + 1)) return null;
    const gap = newest && before.newest ? distance(newest, before.newest) : 1;
    if (gap > 1 || (oldest && !sameCell(oldest, entry))) odd.route++;
    if (!isGain && length > 0 && gap !== 0) odd.queue++;
    before = move;
    // What follows may be tidying up, as when a stack is turned round to be printed.
    if (move === lastGain) break;
  }

  // A call may be for a wall. Only one that makes a call of its own has surely entered its cell.
  const callers = moves.flatMap(({ isGain, newest }, i) =>
    newest && isGain && moves[i + 1]?.isGain ? [newest] : [],
  );
  const entered = names.frontier ? [...seen.values()] : distinct(callers);
  const varies = (axis: number): boolean =>
    [...seen.values()].some((cell) => cell[axis] !== entry[axis]);
  if (entered.length < LEAST_CELLS || odd.cells > ODD_MOVES * seen.size) return null;
  if (!varies(0) || !varies(1)) return null;

  const isRoute =
    odd.route <= ODD_MOVES * moves.length && !(names.frontier && holdsSiblings(first, moves));
  if (!isRoute && !names.frontier) return null;
  const isQueue = odd.queue === 0 && moves.some(({ isGain }) => !isGain);
  return { names, first, moves, order: isRoute ? "route" : isQueue ? "queue" : "other", entered };
}

/**
 * Whether a stack holds several neighbours of one cell. Such a stack looks like a route with
 * diagonal moves. The sign is that both cells of each diagonal touch a third cell, just below them
 * in the stack.
 */
function holdsSiblings({ lengthBefore, cells }: FirstMove, moves: readonly Move[]): boolean {
  const stack = cells.slice(0, lengthBefore);
  let corners = 0;
  for (const { isGain, newest, length } of moves) {
    stack.length = Math.min(stack.length, length);
    if (!isGain || !newest) continue;
    const top = stack.at(-1);
    if (top && !touches(top, newest) && distance(top, newest) === 1) {
      const isParent = (cell: Cell): boolean => touches(cell, top) && touches(cell, newest);
      if (!stack.slice(-MAX_SIBLINGS).some(isParent)) return false;
      corners++;
    }
    stack.push(newest);
  }
  return corners > 0;
}

/** Whether it is only a log of visited cells: it is no route, and it never loses a cell. */
export function onlyGrows({ order, moves }: Walk): boolean {
  return order !== "route" && moves.every(({ isGain }) => isGain);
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
function withAxesSwapped({ cell, row, col, frontier, trail }: WalkNames): WalkNames {
  return {
    ...(col !== undefined && { row: col, col: row }),
    ...(typeof cell === "object" && { cell: [cell[1], cell[0]] as const }),
    frontier: frontier && withColumnsFirst(frontier),
    ...(trail && { trail: withColumnsFirst(trail) }),
  };
}

export function withColumnsFirst(list: ListBinding): ListBinding {
  const { variable, items, columns } = list;
  if (columns === undefined) return list;
  return items === undefined
    ? { ...list, variable: columns, columns: variable }
    : { ...list, items: columns, columns: items };
}
