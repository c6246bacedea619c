import type { ByteRange, Moment, Recording } from "@mazestep/recorder";

/** A move may take millions of steps. Only the last ones are replayed for their reads and writes. */
const MAX_STEPS = 96;

export const covers = ({ address, size }: ByteRange, at: number): boolean =>
  at >= address && at < address + size;

/** What the steps after `since` did, up to `step`. The latest comes first. */
export function recentMoments(recording: Recording, since: number, step: number): Moment[] {
  // Once the program has ended, nothing is being read any more.
  const hasEnded = step === recording.length && recording.moment(step).next === null;
  const first = hasEnded ? step : Math.max(1, Math.min(since + 1, step), step - MAX_STEPS + 1);
  return Array.from({ length: step - first + 1 }, (_, i) => recording.moment(first + i)).reverse();
}

/** Those whose reads are worth showing. A loop that only prints would light every cell. */
export const withoutPrinting = (recent: readonly Moment[]): Moment[] =>
  recent.filter(({ printed }, i) => i === 0 || printed.end === printed.start);
