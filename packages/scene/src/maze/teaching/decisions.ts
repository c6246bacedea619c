import type { Reader, Work } from "@mazestep/recorder";
import type { Run } from "@mazestep/debugger";
import type { Search } from "../search/search";

/** What the test function said of a cell inside the maze. */
interface Decision {
  readonly isAccepted: boolean;
  readonly mark: number;
  /** The mark of the frontier's newest cell. */
  readonly here: number;
}

/** The step at which the search hears the first such answer. */
export function* findDecision(
  run: Run,
  { recording, bound, opening }: Search,
  isWanted: (decision: Decision) => boolean,
): Work<number | null> {
  const { test } = bound;
  if (!test) return null;
  function measure(reader: Reader): number | null {
    const frame = reader.top;
    const [cell, newest] = [frame && bound.testedBy(frame), bound.newestCell()];
    const mark = cell && bound.markAt(cell);
    if (!frame || mark === null || frame.code.result.kind !== "integer") return null;
    const isAccepted = reader.scalar(reader.resultOf(frame)) !== 0n;
    return isWanted({ isAccepted, mark, here: (newest && bound.markAt(newest)) ?? 0 }) ? 0 : null;
  }
  const returned = yield* run.nearest([recording.track({ returns: [test], measure })], opening, 1);
  return returned === null ? null : Math.min(returned + 1, recording.length);
}
