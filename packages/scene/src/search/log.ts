import type { Cell } from "@mazestep/core";
import { intervalOf, type Probe } from "@mazestep/recorder";
import type { Bound } from "../binding/bound";
import type { Episode } from "./episodes";

/** A move, and the frontier's two ends after it. */
export interface Move {
  readonly step: number;
  readonly length: number;
  readonly isGain: boolean;
  readonly oldest: Cell | null;
  readonly newest: Cell | null;
}

/** An episode's moves up to a step, one batch for each interval. That step must be recorded. */
export function* movesOf(
  bound: Bound,
  probe: Probe,
  { first }: Episode,
  last: () => number,
): Generator<Move[], void> {
  const { recording, reader } = bound;
  let before = first.lengthBefore;
  for (let interval = intervalOf(first.step); interval <= intervalOf(last()); interval++) {
    const moves: Move[] = [];
    recording.replay(interval, {
      ...probe,
      measure() {
        const length = probe.measure?.() ?? null;
        const { step } = reader;
        if (length === null || step < first.step || step > last()) return null;
        const oldest = bound.frontier?.cell(0) ?? null;
        moves.push({ step, length, isGain: length > before, oldest, newest: bound.newestCell() });
        before = length;
        return null;
      },
    });
    yield moves;
  }
}
