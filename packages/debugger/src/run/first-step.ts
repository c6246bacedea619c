import type { Reader, Work } from "@mazestep/recorder";
import type { Run } from "./run";

/** The first step after which something holds that then goes on holding. Else the last step. */
export function* firstStepWhere(
  { recording }: Run,
  holds: (reader: Reader) => boolean,
): Work<number> {
  let [low, high] = [1, recording.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    yield* recording.approaching(middle);
    if (recording.read(middle, holds)) high = middle;
    else low = middle + 1;
    yield;
  }
  return low;
}

/** The step that printed the byte at this offset of the output. */
export const stepThatPrinted = (run: Run, offset: number): Work<number> =>
  firstStepWhere(run, ({ outputLength }) => outputLength > offset);
