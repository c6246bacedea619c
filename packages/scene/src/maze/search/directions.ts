import { sameCell, type Cell } from "@mazestep/core";
import { finish, INTERVAL, intervalOf, latest, recordTo } from "@mazestep/recorder";
import type { Frame, Reader } from "@mazestep/recorder";
import { COMPASS } from "../model/cells";
import type { Search } from "./search";

/** A change of row and of column. */
export type Heading = Cell;

export type Progress = "tried" | "active" | "waiting";

export interface Attempt {
  readonly heading: Heading;
  readonly progress: Progress;
}

/** How much of a run is watched to learn its order. Some call has nearly always finished by then. */
const SAMPLE_INTERVALS = 4;

/** An edited search might test any number of cells; a frame's row has room for this many. */
const MAX_HEADINGS = 8;

export function headingOf(from: Cell, to: Cell): Heading {
  return [to[0] - from[0], to[1] - from[1]];
}

const orders = new WeakMap<Search, readonly Heading[]>();

/** The order in which a recursive search tests its neighbours, learnt by watching it. */
export function orderOf(search: Search): readonly Heading[] {
  const order = orders.get(search) ?? learnOrder(search);
  orders.set(search, order);
  return order;
}

function learnOrder({ recording, bound, opening }: Search): Heading[] {
  const { root, test } = bound;
  if (!test || !bound.isRecursive) return [];
  const calls = new Map<number, { headings: Heading[]; isFinished: boolean }>();

  function note({ top }: Reader): null {
    const frame = bound.searchFrame();
    const from = frame && bound.cellOf(frame);
    if (!top || !frame || !from) return null;
    const call = calls.get(frame.entered) ?? { headings: [], isFinished: false };
    calls.set(frame.entered, call);
    const cell = top.code === test ? bound.testedBy(top) : null;
    if (!cell) call.isFinished = true;
    else if (call.headings.length < MAX_HEADINGS) call.headings.push(headingOf(from, cell));
    return null;
  }

  const end = intervalOf(opening) + SAMPLE_INTERVALS;
  finish(recordTo(recording, end * INTERVAL));
  for (
    let interval = intervalOf(opening);
    interval < Math.min(end, recording.depths.length);
    interval++
  ) {
    recording.replay(interval, { returns: [test, root.code], measure: note });
  }
  const [fullest] = [...calls.values()].sort(
    (a, b) => b.headings.length - a.headings.length || Number(b.isFinished) - Number(a.isFinished),
  );
  const seen = fullest?.headings ?? [];
  const unseen = COMPASS.filter((heading) => !seen.some((each) => sameCell(each, heading)));
  return fullest?.isFinished ? seen : [...seen, ...unseen];
}

/** All before `heading` are tried, and all after it wait. */
export function attemptsUpTo(
  order: readonly Heading[],
  heading: Heading | null,
  progress: Progress,
): Attempt[] {
  const reached = heading ? order.findIndex((each) => sameCell(each, heading)) : -1;
  return order.map((each, i) => ({
    heading: each,
    progress: i < reached ? "tried" : i === reached ? progress : "waiting",
  }));
}

/** How far the innermost call of the search has got. An outer one is busy with its callee's cell. */
export function innermostAttempts(search: Search, step: number, frame: Frame): Attempt[] {
  const order = orderOf(search);
  const { bound, recording } = search;
  const [from, cell] = recording.read(step, () => [bound.cellOf(frame), bound.cellUnderTest()]);
  if (!from) return [];
  if (cell) return attemptsUpTo(order, headingOf(from, cell), "active");
  let event = latest(search.tries, step, frame.depth);
  for (
    ;
    event && event.step > frame.entered;
    event = latest(search.tries, event.step - 1, frame.depth)
  ) {
    const test = search.testAt(event.step);
    if (!test) continue;
    const hasMoved = (latest(search.moves, step)?.step ?? 0) > test.step;
    const isActive = test.step === step || (test.isAccepted && !hasMoved);
    return attemptsUpTo(order, headingOf(from, test.cell), isActive ? "active" : "tried");
  }
  return attemptsUpTo(order, null, "waiting");
}
