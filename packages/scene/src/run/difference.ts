import type { Work } from "@mazestep/recorder";
import type { Search } from "../search/search";
import type { Run } from "./run";

/** A hash of what a move leaves: the frontier's length and newest cell, and the saved route. */
function digest({ bound }: Search): number {
  let hash = bound.frontierLength;
  const mix = (value: number): void =>
    void (hash = Math.imul(hash ^ value, 0x01000193) + (hash >>> 15));
  bound.newestCell()?.forEach(mix);
  bound.answer?.cells().forEach(mix);
  if (bound.pointing?.answer.isDangling) mix(-1);
  return hash;
}

/** One batch of digests per interval. */
function* digests(search: Search): Generator<number[], void> {
  const { recording, moveProbe } = search;
  const measure = (): number | null => (moveProbe.measure() === null ? null : digest(search));
  for (let interval = 0; interval < recording.depths.length; interval++) {
    const hasMoves = search.moves.eventsIn(interval).steps.length > 0;
    yield hasMoves ? recording.replay(interval, { ...moveProbe, measure }).values : [];
  }
}

/** The first move after which two ended runs differ. Null if they never do, or are different searches. */
export function* firstDifference(left: Run, right: Run): Work<number | null> {
  if (!left.search || left.search.bound.binding.rule !== right.search?.bound.binding.rule)
    return null;
  const sources = [digests(left.search), digests(right.search)];
  const queues: number[][] = [[], []];
  for (let compared = 0; ;) {
    const side = queues[0].length === 0 ? 0 : 1;
    const batch = sources[side].next();
    if (batch.done) return left.moveCount === right.moveCount ? null : compared + 1;
    queues[side] = batch.value;
    const common = Math.min(queues[0].length, queues[1].length);
    const [a, b] = queues.map((queue) => queue.splice(0, common));
    const index = a.findIndex((value, i) => value !== b[i]);
    if (index >= 0) return compared + index + 1;
    compared += common;
    yield;
  }
}
