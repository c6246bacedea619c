import { sameCell, type Cell } from "@mazestep/core";
import { INTERVAL, intervalOf, recordTo, type StepPoint, type Work } from "@mazestep/recorder";
import { lookUpsOf } from "../../shapes/code";
import type { Bound } from "../memory/bound";
import { distance } from "../model/cells";

/** How much of a search is watched to learn its tests, and how many times each line is. */
const SAMPLE_INTERVALS = 8;
const SAMPLES = 16;

/** The cells of the grid that a step read and did not write, in order. */
export function cellsRead({ recording, grids }: Bound, step: number): Cell[] {
  const { reads, writes, decisions } = recording.moment(step);
  const cellAt = recording.read(step, () => grids.grid.locator());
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
    const { steps } = yield* recording.replaying(interval++, { points, from, measure });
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
