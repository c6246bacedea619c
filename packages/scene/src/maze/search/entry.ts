import { sameCell, type Cell } from "@mazestep/core";
import { momentsOf, type StepPoint } from "@mazestep/recorder";
import { integerIn } from "../../shapes/ways";
import type { Bound } from "../memory/bound";
import { distance } from "../model/cells";
import type { FirstMove } from "../moves/first-move";

/** A search that stands on its entry finds a first neighbour within this many steps. */
const STEPS = 64;

/**
 * The cells that a search has stood on by its first move, entry first. Some loops mark their entry
 * and push only its neighbours, so the entry is then the one cell beside the first that has a mark.
 */
export function troddenCells(
  { recording, grids, frontier }: Bound,
  call: number,
  { step, cells }: FirstMove,
): readonly Cell[] {
  const [pushed] = cells;
  if (!frontier || !pushed) return cells;
  const cellAt = recording.read(step, () => grids.locator());
  const marks = new Map<StepPoint, Cell[]>();
  for (const { point, writes } of momentsOf(recording, Math.max(call, step - STEPS), step))
    for (const cell of writes.map(({ address }) => cellAt(address)))
      if (cell) marks.set(point, [...(marks.get(point) ?? []), cell]);

  // A line that writes many cells is filling the grid in.
  const marked = [...marks.values()].flatMap((each) => (each.length === 1 ? each : []));
  const first = marked.find((cell) => distance(cell, pushed) <= 1);
  if (!first || sameCell(first, pushed)) return cells;
  const isMark = recording.read(step, (reader) => {
    const value = grids.valueAt(first);
    if (grids.isWall(value)) return false;
    return grids.visited
      ? integerIn(reader, grids.visited.datum(first)) !== null
      : value !== grids.binding.open;
  });
  return isMark ? [first, ...cells] : cells;
}
