import type { Cell } from "@mazestep/core";
import { intervalOf, type Recording } from "@mazestep/recorder";
import type { Walker } from "../binding/walker";
import type { FirstMove } from "./first-move";
import type { MoveProbe } from "./moves";

/** A move, and the frontier's two ends after it. */
export interface Move {
  readonly step: number;
  readonly length: number;
  readonly isGain: boolean;
  readonly oldest: Cell | null;
  readonly newest: Cell | null;
}

/** The moves from the first up to a step, one batch for each interval. */
export function* movesOf(
  recording: Recording,
  walker: Walker,
  probe: MoveProbe,
  range: { readonly first: FirstMove; readonly last: number; readonly most?: number },
): Generator<Move[], void> {
  const { first, last } = range;
  let [before, left] = [first.lengthBefore, range.most ?? Infinity];
  for (
    let interval = intervalOf(first.step);
    interval <= intervalOf(last) && left > 0;
    interval++
  ) {
    if (interval === recording.depths.length) recording.advance();
    if (interval >= recording.depths.length) return;
    // A push that was counted at the end of one interval may be filled in the next.
    const { writes } = probe;
    const mayCount = (each: number): boolean =>
      !writes || recording.mayWrite(writes, Math.max(0, each));
    const moves: Move[] = [];
    if (mayCount(interval) || mayCount(interval - 1))
      recording.replay(interval, {
        ...probe,
        to: last,
        measure() {
          const length = left > 0 ? probe.measure() : null;
          const { step } = walker.reader;
          if (length === null || step < first.step || step > last) return null;
          const oldest = walker.frontier?.cell(0) ?? null;
          if (moves.at(-1)?.step === step) return null;
          moves.push({
            step,
            length,
            isGain: length > before,
            oldest,
            newest: walker.newestCell(),
          });
          [before, left] = [length, left - 1];
          return null;
        },
      });
    yield moves;
  }
}
