// A debugger's ways to step. Each leads to a stop, or gives null where the run has no more.
import { compareInstants, INTERVAL, intervalOf, isStop, stepsDone } from "@mazestep/recorder";
import type { Direction, Instant, Reader, Recording } from "@mazestep/recorder";
import type { StepPoint, Stop, Work } from "@mazestep/recorder";

export type Stepper = (
  recording: Recording,
  from: Instant,
  direction: Direction,
) => Work<Stop | null>;

/** The run going by a point, in the call at `depth`. */
interface Passage {
  readonly stop: Stop;
  readonly point: StepPoint;
  readonly depth: number;
}

type Test = (point: StepPoint, depth: number) => boolean;

/**
 * How many steps the first look replays. The goal is nearly always close by, and a step can be
 * slow. Each later look goes twice as far.
 */
const FIRST_LOOK = 4;

/** The nearest passage that fits, in a call no deeper than `deepest`. */
function* nearest(
  recording: Recording,
  from: Instant,
  direction: Direction,
  fits: Test,
  deepest: number = Infinity,
): Work<Passage | null> {
  const { points, length, depths } = recording;
  let found: Passage | null = null;
  function measure(reader: Reader, point: StepPoint | null): null {
    const { depth } = reader;
    if (!point || depth > deepest || (found && direction > 0) || !fits(point, depth)) return null;
    const stop = { step: reader.step - 1, part: points.partOf(point) };
    if (compareInstants(stop, from) * direction > 0) found = { stop, point, depth };
    return null;
  }

  let near = stepsDone(from) + (direction > 0 || isStop(from) ? 1 : 0);
  for (let look = FIRST_LOOK; !found && near >= 1 && near <= length; look *= 2) {
    const interval = intervalOf(near);
    const isTooDeep = depths[interval].least > deepest;
    const wanted = near + direction * (isTooDeep ? INTERVAL : look);
    const far = Math.max(interval * INTERVAL + 1, Math.min(wanted, (interval + 1) * INTERVAL));
    const steps = { from: Math.min(near, far), to: Math.max(near, far) };
    if (!isTooDeep)
      yield void (yield* recording.replaying(interval, { points: points.all, ...steps, measure }));
    near = far + direction;
  }
  return found;
}

function* nearestLine(
  recording: Recording,
  from: Instant,
  direction: Direction,
  deepest?: number,
): Work<Passage | null> {
  const isLineStop: Test = (point) => recording.points.isLineStop(point);
  return yield* nearest(recording, from, direction, isLineStop, deepest);
}

/** The passage's own stop, if stepping by lines stops there. Otherwise the next line stop. */
function* lineFrom(
  recording: Recording,
  passage: Passage | null,
  deepest?: number,
): Work<Stop | null> {
  if (!passage || recording.points.isLineStop(passage.point)) return passage?.stop ?? null;
  return (yield* nearestLine(recording, passage.stop, 1, deepest))?.stop ?? null;
}

function* nearestStop(
  recording: Recording,
  from: Instant,
  direction: Direction,
  deepest?: number,
): Work<Stop | null> {
  const canStop: Test = (point) => recording.points.canStopAt(point);
  return (yield* nearest(recording, from, direction, canStop, deepest))?.stop ?? null;
}

function isSameLine({ at: a }: StepPoint, { at: b }: StepPoint): boolean {
  return a.line === b.line && a.file === b.file;
}

/** To the next place where the run can stop, even on the same line. */
export const stepOnce: Stepper = nearestStop;

/** To where the run comes to another line, or to another call. */
export const stepInto: Stepper = function* (recording, from, direction) {
  const isApartFrom =
    (line: StepPoint): Test =>
    (point) =>
      point.kind === "enter" || point.kind === "resume" || !isSameLine(point, line);

  if (direction > 0) {
    if (!isStop(from)) return (yield* nearestLine(recording, from, 1))?.stop ?? null;
    const { point } = recording.moment(from);
    return yield* lineFrom(recording, yield* nearest(recording, from, 1, isApartFrom(point)));
  }
  const last = yield* nearestLine(recording, from, -1);
  if (!last || last.point.kind === "resume") return last?.stop ?? null;
  const before = yield* nearest(recording, last.stop, -1, isApartFrom(last.point));
  if (!before) return last.stop;
  if (isSameLine(before.point, last.point)) return yield* lineFrom(recording, before);
  return (yield* nearestLine(recording, before.stop, 1))?.stop ?? null;
};

/** To where this call comes to another line, or else out of it. The calls on a line are part of it. */
export const stepOver: Stepper = function* (recording, from, direction) {
  const { point: here } = recording.moment(from);
  const depth = recording.read(from, (reader) => reader.depth);
  const isApartFrom =
    (line: StepPoint | null): Test =>
    (point, at) =>
      at < depth ||
      point.kind === "enter" ||
      (point.kind !== "resume" && !(line && isSameLine(point, line)));

  if (direction > 0) {
    const isGoal = isApartFrom(isStop(from) ? here : null);
    return yield* lineFrom(recording, yield* nearest(recording, from, 1, isGoal, depth), depth);
  }
  const last = yield* nearest(recording, from, -1, isApartFrom(null), depth);
  if (!last || last.point.kind === "enter") return yield* stepOut(recording, from, -1);
  const before = yield* nearest(recording, last.stop, -1, isApartFrom(last.point), depth);
  const first = before && (yield* nearest(recording, before.stop, 1, isApartFrom(null), depth));
  return (first ?? last).stop;
};

/** Forwards, to the caller once this call has returned; backwards, to just before it was made. */
export const stepOut: Stepper = function* (recording, from, direction) {
  const depth = recording.read(from, (reader) => reader.depth);
  return yield* nearestStop(recording, from, direction, depth - 1);
};
