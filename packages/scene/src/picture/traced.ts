import type { Cell } from "@mazestep/core";
import { cellAt, NO_CELLS, pack, type Cells } from "../cells";
import type { Episode } from "../search/episodes";
import { movesOf } from "../search/log";
import { distance } from "../search/look-ups";
import type { Search } from "../search/search";

const traces = new WeakMap<Episode, { until: number; route: Cells }>();

/** From the entry to `goal`, or to the newest cell, by the cell that brought each one in. */
export function traced(search: Search, episode: Episode, until: number, goal?: Cell): Cells {
  const known = traces.get(episode);
  if (known?.until === until) return known.route;
  const { bound, moveProbe } = search;
  const { rows, cols, entry } = episode.terrain.maze;
  const indexOf = ([row, col]: Cell): number => (row + 1) * (cols + 2) + col + 1;
  const size = (rows + 2) * (cols + 2);
  const [orders, parents, isTaken] = [
    new Int32Array(size),
    new Int32Array(size),
    new Uint8Array(size),
  ];
  let [count, taken, newest]: [number, Cell | null, Cell | null] = [0, null, null];
  const isStack = bound.binding.rule === "worklist" && !bound.isHeap;
  const [sides, corners] = [
    [-cols - 2, cols + 2, -1, 1],
    [-cols - 3, -cols - 1, cols + 1, cols + 3],
  ];
  const earliest = (index: number, offsets: readonly number[]): number | undefined =>
    offsets
      .map((offset) => index + offset)
      .filter((each) => orders[each] > 0)
      .sort((a, b) => orders[a] - orders[b])[0];

  function meet(cell: Cell, from: Cell | null): void {
    const index = indexOf(cell);
    const isBrought = from !== null && distance(from, cell) === 1 && !isTaken[index];
    if (isBrought && (isStack || !orders[index])) parents[index] = indexOf(from);
    else if (!orders[index])
      parents[index] = earliest(index, sides) ?? earliest(index, corners) ?? 0;
    orders[index] ||= ++count;
  }

  meet(entry, null);
  isTaken[indexOf(entry)] = 1;
  let oldest: Cell | null = entry;
  let takesLast: boolean | null = null;
  for (const moves of movesOf(search.recording, bound, moveProbe, {
    first: episode.first,
    last: until,
  })) {
    for (const move of moves) {
      if (move.length !== 1 || !move.isGain || count > 1) takesLast ??= move.isGain;
      if (!move.isGain) taken = isStack ? newest : oldest;
      if (!move.isGain && taken) isTaken[indexOf(taken)] = 1;
      const from = bound.isHeap ? null : takesLast && !isStack ? move.oldest : taken;
      if (move.newest && (move.isGain || bound.isHeap)) meet(move.newest, from);
      [oldest, newest] = [move.oldest, move.newest];
    }
  }
  const route: Cell[] = [];
  const end = goal ?? newest;
  for (let at = end ? indexOf(end) : 0; at > 0 && route.length < count; at = parents[at])
    route.push([Math.floor(at / (cols + 2)) - 1, (at % (cols + 2)) - 1]);
  const cells = pack(route.reverse());
  const whole = String(cellAt(cells, 0)) === String(entry) ? cells : NO_CELLS;
  traces.set(episode, { until, route: whole });
  return whole;
}
