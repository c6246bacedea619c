import type { Cell } from "@mazestep/core";
import { endOfCall, INTERVAL, intervalOf, type Recording, type Work } from "@mazestep/recorder";
import type { Walker } from "../memory/walker";
import type { FirstMove } from "./first-move";
import { moveProbeOf, type MoveProbe } from "./probes";

/** A move, and the frontier's two ends after it. */
export interface Move {
  readonly step: number;
  readonly length: number;
  readonly isGain: boolean;
  readonly oldest: Cell | null;
  readonly newest: Cell | null;
  /** How much input the program had taken. */
  readonly input: number;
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
    // A push may raise its counter in one interval and fill its slot in the next.
    const { writes } = probe;
    const mayCount = (each: number): boolean =>
      !writes || recording.mayWrite(writes, Math.max(0, each));
    const moves: Move[] = [];
    if (mayCount(interval) || mayCount(interval - 1))
      recording.replay(interval, {
        ...probe,
        to: last,
        measure({ step, inputLength }) {
          const length = left > 0 ? probe.measure() : null;
          if (length === null || step < first.step || step > last) return null;
          const oldest = walker.frontier?.cell(0) ?? null;
          if (moves.at(-1)?.step === step) return null;
          moves.push({
            step,
            length,
            isGain: length > before,
            oldest,
            newest: walker.newestCell(),
            input: inputLength,
          });
          [before, left] = [length, left - 1];
          return null;
        },
      });
    yield moves;
  }
}

/**
 * How much of a search is watched. A program that draws its maze after each move is slow, so fewer
 * of its moves are watched.
 */
const SAMPLE = { moves: 400, steps: 32 * INTERVAL, slowMoves: 32, slowSteps: 2 * INTERVAL };

/** A search may wait for a key between moves. More input than this is the next maze. */
const MAX_PAUSE = 3;

/** The beginning of one search, as far as its frontier changes by one cell at a time. */
export function* firstMoves(recording: Recording, walker: Walker, first: FirstMove): Work<Move[]> {
  const moves: Move[] = [];
  const probe = moveProbeOf(recording, walker, first);
  const range = { first, last: first.step + SAMPLE.steps, most: SAMPLE.moves };
  for (const batch of movesOf(recording, walker, probe, range)) {
    const end = (yield* endOfCall(recording, first.step, walker.root.depth)) ?? Infinity;
    for (const move of batch) {
      const before = moves.at(-1)?.length ?? first.lengthBefore;
      const isNextMaze = moves.length > 1 && move.input > moves[moves.length - 1].input + MAX_PAUSE;
      if (move.step > end || isNextMaze || Math.abs(move.length - before) !== 1) return moves;
      moves.push(move);
    }
    const isSlow = (moves.at(-1)?.step ?? 0) > first.step + SAMPLE.slowSteps;
    if (end <= (moves.at(-1)?.step ?? 0) || (isSlow && moves.length >= SAMPLE.slowMoves)) break;
    yield;
  }
  return moves;
}
