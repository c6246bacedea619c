import { indexOf, isInside, sameCell, type Cell } from "@mazestep/core";
import { AROUND, touches } from "../model/cells";
import { isRoute } from "../model/ground";
import { movesOf, type Move } from "../moves/log";
import type { Episode } from "../search/episodes";
import type { Search } from "../search/search";

/** A cell that the frontier gained, and the one that the search stood on as it did. */
export interface Footprint {
  readonly cell: Cell;
  readonly from: Footprint | null;
  /** The cells from the entry to here. */
  readonly length: number;
}

/** A move, and where the search may stand until the next one. */
export interface Stand {
  readonly move: Move;
  /** What the move gained or, in a heap, left on top. */
  readonly newest: Footprint | null;
  readonly on: readonly Footprint[];
}

/** Entry first. */
export function wayTo(footprint: Footprint): Cell[] {
  const cells: Cell[] = [];
  for (let at: Footprint | null = footprint; at; at = at.from) cells.push(at.cell);
  return cells.reverse();
}

/** Replays a search's moves on a copy of its frontier in which each cell knows where it came from. */
export function* standsOf(search: Search, episode: Episode, until: number): Generator<Stand> {
  const { recording, bound, moveProbe } = search;
  const { binding, isHeap } = bound;
  const { maze } = episode.terrain;
  const isQueue = binding.rule === "wavefront";
  const entry: Footprint = { cell: maze.entry, from: null, length: 1 };
  const byCell = new Map([[indexOf(maze, maze.entry), entry]]);
  const held = episode.first.lengthBefore > 0 ? [entry] : [];
  let front = 0;
  let standing = entry;
  /** Whether it adds a cell's neighbours first, and takes the cell afterwards. */
  let takesLast: boolean | null = null;
  const nextToTake = (): Footprint | undefined => (isQueue ? held.at(front) : held.at(-1));

  function parentOf(cell: Cell): Footprint | null {
    if (isRoute(binding)) return held.at(-1) ?? entry;
    const isBeside = (each: Footprint | undefined): each is Footprint =>
      each !== undefined && touches(each.cell, cell, binding.hasDiagonals);
    const known = isHeap ? undefined : [standing, nextToTake()].find(isBeside);
    if (known) return known;
    const around = AROUND.map(([row, col]) =>
      byCell.get(indexOf(maze, [cell[0] + row, cell[1] + col])),
    );
    const nearestFirst = around.filter(isBeside).sort((a, b) => a.length - b.length);
    return nearestFirst.at(isQueue || isHeap ? 0 : -1) ?? null;
  }

  function footprintAt(cell: Cell): Footprint {
    const known = isInside(maze, cell) ? byCell.get(indexOf(maze, cell)) : undefined;
    if (known && (isHeap || (sameCell(cell, maze.entry) && held.length === 0))) return known;
    const from = parentOf(cell);
    const footprint = { cell, from, length: (from?.length ?? 0) + 1 };
    if (!isRoute(binding) && isInside(maze, cell) && !known)
      byCell.set(indexOf(maze, cell), footprint);
    return footprint;
  }

  for (const moves of movesOf(recording, bound, moveProbe, { first: episode.first, last: until })) {
    for (const move of moves) {
      const newest = move.newest && (move.isGain || isHeap) ? footprintAt(move.newest) : null;
      if (isHeap) {
        if (!move.isGain) standing = held.at(-1) ?? standing;
        if (newest) held[0] = newest;
        yield { move, newest, on: [standing, ...held] };
        continue;
      }
      if (newest !== entry) takesLast ??= move.isGain && held.length > 0;
      if (newest) held.push(newest);
      standing = newest?.from ?? standing;
      while (held.length - front > move.length)
        standing = (isQueue ? held[front++] : held.pop()) ?? standing;
      const next = nextToTake();
      if (takesLast && !move.isGain && next) standing = next;
      const mayStandOnNext = next && takesLast !== false;
      const on = isRoute(binding)
        ? [next ?? entry]
        : mayStandOnNext
          ? [standing, next]
          : [standing];
      yield { move, newest, on };
    }
  }
}
