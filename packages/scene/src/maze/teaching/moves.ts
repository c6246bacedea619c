import type { Cell } from "@mazestep/core";
import type { Work } from "@mazestep/recorder";
import type { Run } from "@mazestep/debugger";
import type { Search } from "../search/search";

/** A move, told without reading a whole scene, so that a long run can be searched for one. */
export interface Move {
  readonly step: number;
  /** The frontier's newest cell and its length, after the move. */
  readonly cell: Cell | null;
  readonly length: number;
  readonly isGain: boolean;
  /** The frontier's length when it last gained this cell. Null on a first visit, and for a loss. */
  readonly earlierLength: number | null;
}

export const isTie = ({ length, earlierLength }: Move): boolean => length === earlierLength;

/** The first such move. It records on for as long as it must. */
export function* findMove(
  run: Run,
  { recording, bound, moveProbe }: Search,
  isWanted: (move: Move) => boolean,
): Work<Move | null> {
  const lengths = new Map<string, number>();
  let before = 0;
  for (let interval = 0; interval < recording.depths.length || !recording.ending; interval++) {
    if (interval === recording.depths.length) run.advance();
    const notes: Pick<Move, "cell" | "length">[] = [];
    const { steps, values } = recording.replay(interval, {
      ...moveProbe,
      measure() {
        const length = moveProbe.measure();
        return length === null ? null : notes.push({ cell: bound.newestCell(), length }) - 1;
      },
    });
    for (const [i, step] of steps.entries()) {
      const { cell, length } = notes[values[i]];
      const isGain = length > before;
      const earlierLength = isGain ? (lengths.get(String(cell)) ?? null) : null;
      const move = { step, cell, length, isGain, earlierLength };
      if (isWanted(move)) return move;
      if (isGain) lengths.set(String(cell), length);
      before = length;
    }
    yield;
  }
  return null;
}
