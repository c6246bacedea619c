import {
  latest,
  rangeOf,
  type Datum,
  type Frame,
  type Reader,
  type StepPoint,
} from "@mazestep/recorder";
import { recursionOf } from "../recursion/functions";
import type { Run } from "../run/run";
import { callName, valueText } from "./phrases";

function innermostRecursive(reader: Reader): Frame | null {
  const { recursive } = recursionOf(reader.program);
  for (const frame of recursive.size > 0 ? reader.frames() : [])
    if (recursive.has(frame.code)) return frame;
  return null;
}

/** The statement of this recursive call that a step belongs to. Null if it is another call's. */
function statementOf({ recording }: Run, frame: Frame, step: number): StepPoint | null {
  if (step <= frame.entered) return null;
  const { point } = recording.moment(step);
  return recording.read(step, (reader) => {
    if (innermostRecursive(reader)?.entered !== frame.entered) return null;
    for (const callee of reader.frames()) {
      if (callee.depth === frame.depth + 1) return reader.callSiteOf(callee);
      if (callee.depth === frame.depth) break;
    }
    return point;
  });
}

/**
 * Whether another statement of the call made the change that this step takes back. A choice that
 * happens to bring back an old value, as `col[row] = c` may, is no undo.
 */
function changedItself(
  run: Run,
  frame: Frame,
  datum: Datum,
  step: number,
  isDirect: boolean,
): boolean {
  const { beats, recording } = run;
  const move = beats?.counts === "calls" ? latest(beats.moves, step) : null;
  const called = move && recording.read(move.step, ({ top }) => top?.entered);
  const here = statementOf(run, frame, step);
  return [called, isDirect && step - 1].some((before) => {
    const there = before && statementOf(run, frame, recording.lastWrite([rangeOf(datum)], before));
    return there && there !== here;
  });
}

/** The recursive call that has just put a value back to what it was when that call began. */
export function undoneCall(run: Run, reader: Reader, datum: Datum): string | null {
  const { recording } = run;
  const { step, depth } = reader;
  const frame = innermostRecursive(reader);
  const owner = reader.variableAt(datum.address);
  if (!frame) return null;
  const isPassed = frame.code.parameters.some((each) => each === owner?.variable);
  const isOwn = (owner?.frame?.depth ?? 0) >= frame.depth;
  if (isOwn && !(isPassed && datum.type.kind === "struct")) return null;
  const now = valueText(reader, datum);
  // A node goes by its value, which another may have too.
  const bits = (from: Reader): bigint => (datum.type.kind === "pointer" ? from.scalar(datum) : 0n);
  const bitsNow = bits(reader);
  const isBack = recording.read(
    frame.entered,
    (then) => valueText(then, datum) === now && bits(then) === bitsNow,
  );
  const isUndo = isBack && changedItself(run, frame, datum, step, frame.depth === depth);
  return isUndo ? callName(recording, reader, frame) : null;
}
