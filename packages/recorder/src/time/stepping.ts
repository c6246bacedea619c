import type { FunctionCode, Program, StepPoint } from "@mazestep/compiler";
import type { Recording } from "./recording";
import { intervalOf, type Track } from "./track";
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

const RESUMES = new WeakMap<Recording, Track>();

/** The depth after each return. All questions share it, so an interval is replayed once. */
function resumesOf(recording: Recording): Track {
  const track =
    RESUMES.get(recording) ?? recording.track({ points: resumePoints(recording.program) });
  RESUMES.set(recording, track);
  return track;
}

/** The step at which the call at `depth`, in progress after `step`, has gone. Null if not yet. */
export function* endOfCall(recording: Recording, step: number, depth: number): Work<number | null> {
  const { depths } = recording;
  const resumes = resumesOf(recording);
  for (let interval = intervalOf(step + 1); interval < depths.length; interval++) {
    if (depths[interval].least >= depth) continue;
    const { steps, values } = yield* resumes.awaitEventsIn(interval);
    const found = steps.find((each, i) => each > step && values[i] < depth);
    if (found !== undefined) return found;
    yield;
  }
  return null;
}
