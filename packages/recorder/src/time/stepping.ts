import type { FunctionCode, Program, StepPoint } from "@mazestep/compiler";
import type { Recording } from "../recording";
import { intervalOf, type Direction } from "./track";
import type { Work } from "./work";

/** Where callers resume after a call of `callee`, or of any function. */
export function resumePoints(program: Program, callee?: FunctionCode): StepPoint[] {
  const isPointedTo = !callee || program.statics.some(({ code }) => code === callee);
  return program.functions
    .flatMap((code) => code.instructions)
    .flatMap((each) => {
      if (each.kind === "call-through") return isPointedTo ? [each.resume] : [];
      const isWanted =
        each.kind === "call" && (callee ? each.callee === callee : !each.callee.isHidden);
      return isWanted ? [each.resume] : [];
    });
}

/** The step at which the call at `depth`, in progress after `step`, has gone. Null if not yet. */
export function* endOfCall(recording: Recording, step: number, depth: number): Work<number | null> {
  const { reader, depths } = recording;
  const resumes = recording.track({
    points: resumePoints(recording.program),
    measure: () => reader.depth,
  });
  for (let interval = intervalOf(step + 1); interval < depths.length; interval++) {
    if (depths[interval].least >= depth) continue;
    const { steps, values } = resumes.eventsIn(interval);
    const found = steps.find((each, i) => each > step && values[i] < depth);
    if (found !== undefined) return found;
    yield;
  }
  return null;
}

/** Forwards, to the caller's resuming; backwards, to the step that made the call. */
export function* stepOut(recording: Recording, step: number, direction: Direction): Work<number> {
  const frame = recording.at(step).top;
  if (!frame) return step;
  if (direction < 0) return Math.max(1, frame.entered - 1);
  return (yield* endOfCall(recording, step, frame.depth)) ?? recording.length;
}

/**
 * To the nearest step of this call or of a caller. Resuming this call after one that it made is
 * passed over too, so a line with a call in it is one stop, as in other debuggers.
 */
export function* stepOver(recording: Recording, step: number, direction: Direction): Work<number> {
  const { depth } = recording.at(step);
  let at = step;
  for (;;) {
    at += direction;
    if (at < 1 || at > recording.length) return at - direction;
    const { point } = recording.moment(at);
    const frame = recording.reader.top;
    if (!frame || frame.depth < depth) return at;
    if (frame.depth === depth && point.kind !== "resume") return at;
    if (frame.depth > depth) {
      const edge = direction < 0 ? frame.entered : yield* endOfCall(recording, at, frame.depth);
      if (edge === null) return recording.length;
      at = edge;
    }
  }
}
