import type { Probe, Work } from "@mazestep/recorder";
import type { Depiction } from "./depiction";

/** One batch of digests per interval. */
function* digests(
  { run: { recording, beats } }: Depiction,
  probe: Probe,
): Generator<number[], void> {
  for (let interval = 0; interval < recording.depths.length; interval++) {
    const hasMoves = beats?.moves.eventsIn(interval).steps.length;
    yield hasMoves ? recording.replay(interval, probe).values : [];
  }
}

/** The first move after which two ended runs differ. Null if they never do, or cannot be compared. */
export function* firstDifference(left: Depiction, right: Depiction): Work<number | null> {
  const [ofLeft, ofRight] = [left.picture?.digest, right.picture?.digest];
  if (!ofLeft || ofLeft.family !== ofRight?.family) return null;
  const sources = [digests(left, ofLeft), digests(right, ofRight)];
  const queues: number[][] = [[], []];
  for (let compared = 0; ;) {
    const side = queues[0].length === 0 ? 0 : 1;
    const batch = sources[side].next();
    if (batch.done) return left.run.moveCount === right.run.moveCount ? null : compared + 1;
    queues[side] = batch.value;
    const common = Math.min(queues[0].length, queues[1].length);
    const [a, b] = queues.map((queue) => queue.splice(0, common));
    const index = a.findIndex((value, i) => value !== b[i]);
    if (index >= 0) return compared + index + 1;
    compared += common;
    yield;
  }
}
