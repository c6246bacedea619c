import { sameCell, type Cell } from "@mazestep/core";
import { INTERVAL, intervalOf, type StepPoint, type Work } from "@mazestep/recorder";
import type { Bound } from "../binding/bound";
import { lookUpsOf } from "../binding/code";
import { recordTo } from "./waiting";

/** How much of a search is watched to learn its tests, and how many times each line is. */
const SAMPLE_INTERVALS = 8;
const SAMPLES = 16;

/** In king's moves. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

/** The cells of the grid that a step read and did not write, in order. */
export function cellsRead({ recording, grids }: Bound, step: number): Cell[] {
  const { reads, writes, decisions } = recording.moment(step);
  const cellAt = grids.grid.locator();
  if (decisions.length === 0 || writes.some(({ address }) => cellAt(address))) return [];
  return reads.flatMap(({ address }) => [cellAt(address)].filter((cell) => cell !== null));
}

/** Where no function is the test: the lines that are seen to read the current cell's neighbours. */
export function* learnTests(
  bound: Bound,
  opening: number,
  currentAt: (step: number) => Cell | null,
): Work<StepPoint[]> {
  const { recording } = bound;
  const seen = new Map(
    lookUpsOf(recording.program).map(({ point }) => [point, { runs: 0, near: 0, elsewhere: 0 }]),
  );
  const end = intervalOf(opening) + SAMPLE_INTERVALS;
  yield* recordTo(recording, end * INTERVAL);
  const last = Math.min(end, recording.depths.length);
  for (let [interval, from] = [intervalOf(opening), opening]; interval < last;) {
    const points = [...seen].flatMap(([point, { runs }]) => (runs < SAMPLES ? [point] : []));
    const measure = (): number | null => (bound.isSearching ? 0 : null);
    const { steps } = recording.replay(interval++, { points, from, measure });
    for (const step of steps) {
      const counts = seen.get(recording.moment(step).point);
      if (!counts) continue;
      const cells = cellsRead(bound, step);
      const current = cells.length > 0 ? currentAt(step) : null;
      const cell = current && cells.filter((each) => !sameCell(each, current)).at(-1);
      if (cell && distance(cell, current) === 1) counts.near++;
      else if (current) counts.elsewhere++;
      if (++counts.runs < SAMPLES) continue;
      // The rest of the interval is looked at again, without this line.
      [interval, from] = [interval - 1, step + 1];
      break;
    }
    yield;
  }
  return [...seen].flatMap(([point, { near, elsewhere }]) => (near > 3 * elsewhere ? [point] : []));
}
