import type { Frame, Moment, Reader } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { callName } from "./phrases";
import { sourceAt } from "./source";
import type { LineStory } from "./story";

type ExceptionStory = Extract<LineStory, { kind: "exception" }>;

/** Null unless the step throws an exception, carries one on, or catches one. */
export function exceptionIn(
  run: Run,
  reader: Reader,
  { point, step }: Moment,
  frame: Frame,
): ExceptionStory | null {
  const { recording } = run;
  if (!reader.program.unwinding) return null;
  const story = (event: ExceptionStory["event"], other = ""): ExceptionStory => ({
    kind: "exception",
    event,
    call: callName(recording, reader, frame),
    other,
  });
  const word = point.kind === "statement" && /^\w+/.exec(sourceAt(run, point.at))?.[0];
  const caller = reader.isUnwinding && reader.callerOf(frame);
  if (caller)
    return story(word === "throw" ? "thrown-out" : "leaves", callName(recording, reader, caller));
  if (word === "catch") return story("caught");
  // The step of a `throw` may only begin to make its object.
  if (word === "throw" && !isMaking(run, reader)) return story("thrown");
  if (point.kind !== "resume") return null;
  const callee = recording.read(
    step - 1,
    (before) => before.isUnwinding && before.top && callName(recording, before, before.top),
  );
  return callee ? story("arrives", callee) : null;
}

function isMaking({ recording }: Run, { next }: Reader): boolean {
  const callee = recording.program.functions.find(({ entry }) => entry === next);
  return callee !== undefined && !callee.name.includes("~");
}
