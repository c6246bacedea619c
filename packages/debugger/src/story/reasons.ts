// Why a recursion goes on or turns back.
import { latest, type Frame, type Moment } from "@mazestep/recorder";
import { isInLoopHeader } from "../recursion/code";
import { recursionOf } from "../recursion/functions";
import { guardsOf } from "../recursion/guards";
import type { Run } from "../run/run";
import type { Outcome, Test } from "./story";
import { testIn } from "./conditions";

/** A base case may print or save an answer before it returns. This many tries are looked back over. */
const MAX_TRIES = 32;

function testAt(run: Run, step: number): Test | null {
  const moment = run.recording.moment(step);
  return run.recording.read(step, (reader) => testIn(run, reader, moment));
}

/** Whether it is a recursive call that has made none before this step. */
function isChildless({ beats }: Run, frame: Frame, step: number): boolean {
  return beats?.counts === "calls" && latest(beats.moves, step - 1)?.step === frame.entered;
}

export function outcomeOf(
  run: Run,
  frame: Frame,
  { point, next, step, isReturning }: Moment,
): Outcome | null {
  const recursion = recursionOf(run.recording.program);
  const guards = recursion.recursive.has(frame.code) ? guardsOf(frame.code, recursion) : null;
  if (!guards?.points.has(point) || !next || next.kind === "enter" || isReturning) return null;
  if (guards.live.has(next)) return guards.choice(point, next);
  const isBase = guards.opening.has(point) && isChildless(run, frame, step);
  return isBase ? { kind: "base-case" } : null;
}

/** Of a call that returns at this step, whether it made no recursive call, and for which guard. */
export function leafOf(run: Run, frame: Frame, step: number): { base: Test | null } | null {
  const { beats, recording } = run;
  if (!beats || !isChildless(run, frame, step)) return null;
  // As in `return b ? gcd(b, a % b) : a`, the guard may be in the step that returns.
  const { opening } = guardsOf(frame.code, recursionOf(recording.program));
  if (opening.has(recording.moment(step).point)) return { base: testAt(run, step) };
  for (let at = step, i = 0; i < MAX_TRIES; i++) {
    at = latest(beats.tries, at - 1)?.step ?? 0;
    if (at <= frame.entered) break;
    if (outcomeOf(run, frame, recording.moment(at))?.kind === "base-case")
      return { base: testAt(run, at) };
  }
  return { base: null };
}

/** The test that settled the answer of a helper which returns at this step. */
export function reasonOfHelper(run: Run, step: number): Test | null {
  const { recording } = run;
  const frame = recording.read(step, ({ top }) => top);
  if (!frame || !recursionOf(recording.program).helpers.has(frame.code)) return null;
  const own = testAt(run, step);
  if (own) return own;
  // For a `return` of a constant, the test just before it decided, unless that only ended a loop.
  if (step - 1 <= frame.entered || recording.moment(step).reads.length > 0) return null;
  const { point } = recording.moment(step - 1);
  return point.kind === "test" && !isInLoopHeader(frame.code, point) ? testAt(run, step - 1) : null;
}
