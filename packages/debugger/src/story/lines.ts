import type { Frame, Moment, Reader } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { exceptionIn } from "./exceptions";
import { callName, phraseOf, resultText, valueText } from "./phrases";
import { leafOf, outcomeOf, reasonOfHelper } from "./reasons";
import { clipped, MAX_QUOTE, sourceAt } from "./source";
import type { Answer, EndStory, LineStory } from "./story";
import { testIn } from "./conditions";
import { changesIn } from "./writes";

/** Null unless the step is the run's last. */
export function endStory({ recording }: Run, step: number): EndStory | null {
  const { ending, length, findings } = recording;
  if (!ending || step < length) return null;
  const fault = findings.find(({ severity }) => severity === "error") ?? null;
  return { kind: "ended", ending, steps: length, fault };
}

/** The most important thing that the step did. It works for any program. */
export function lineStory(run: Run, step: number): LineStory {
  const moment = run.recording.moment(step);
  return run.recording.read(step, (reader) => storyOf(run, reader, moment));
}

function answerTo({ recording }: Run, { point, step }: Moment): Answer | null {
  if (point.kind !== "resume") return null;
  return recording.read(step - 1, (reader) => {
    const { top } = reader;
    return top && { call: callName(recording, reader, top), value: resultText(reader, top) };
  });
}

/** Whether the step's last test is one of the truth of what the call before it returned. */
function testsAnswer({ decisions, point }: Moment): boolean {
  const { isImplicit, at } = decisions.at(-1)?.compare ?? {};
  const isSameEnd = at?.endLine === point.at.endLine && at.endColumn === point.at.endColumn;
  const left = decisions.at(-1)?.compare.left;
  const value = left?.kind === "convert" ? left.operand : left;
  return (
    isImplicit === true &&
    isSameEnd &&
    value?.kind === "load" &&
    value.scalar !== "pointer" &&
    value.place.root.kind !== "pointee"
  );
}

function decisionStory(
  run: Run,
  reader: Reader,
  moment: Moment,
  frame: Frame,
  got: Answer | null,
): LineStory | null {
  const test = testIn(run, reader, moment);
  // The tests within a `delete` are the compiler's own.
  if (!test || /^delete\b/.test(sourceAt(run, moment.point.at))) return null;
  const outcome = outcomeOf(run, frame, moment);
  if (!got || !testsAnswer(moment)) return { kind: "decided", test, outcome };
  const result = moment.decisions.at(-1)?.left !== 0n;
  const reason = reasonOfHelper(run, moment.step - 1);
  return { kind: "answered", call: got.call, result, reason, outcome };
}

/** The block of a variable that the step gave to `free` or `delete`. */
function freedIn(run: Run, reader: Reader, { point, step }: Moment): LineStory | null {
  const name = /^(?:free\s*\(|delete\b(?:\s*\[\])?)\s*(\w+)\s*\)?;?$/.exec(
    sourceAt(run, point.at),
  )?.[1];
  const { top } = reader;
  const variable = [...point.scope.variables(), ...reader.program.statics].find(
    (each) => each.name === name,
  );
  const datum = top && variable && reader.local(top, variable);
  if (!name || datum?.type.kind !== "pointer") return null;
  const isAlive = (from: Reader): boolean =>
    from.block(from.pointer(datum).block)?.isAlive === true;
  if (isAlive(reader)) return null;
  const target = run.recording.read(
    step - 1,
    (before) => isAlive(before) && valueText(before, datum),
  );
  return target ? { kind: "freed", pointer: name, target } : null;
}

function storyOf(run: Run, reader: Reader, moment: Moment): LineStory {
  const { recording } = run;
  const frame = reader.top;
  const { step, point, next, printed } = moment;
  if (!frame) return { kind: "ran", at: point.at };

  const caller = reader.callerOf(frame);
  const nameOf = (each: Frame): string => callName(recording, reader, each);
  if (point.kind === "enter") {
    if (!caller) return { kind: "began", function: frame.code.name };
    return { kind: "entered", call: phraseOf(recording, reader, frame), caller: nameOf(caller) };
  }
  const exception = exceptionIn(run, reader, moment, frame);
  if (exception) return exception;
  const got = answerTo(run, moment);
  if (moment.isReturning && next && caller) {
    return {
      kind: "returned",
      call: nameOf(frame),
      value: resultText(reader, frame),
      caller: nameOf(caller),
      resumes: next.at,
      got,
      leaf: leafOf(run, frame, step),
    };
  }
  if (printed.end > printed.start) {
    const end = Math.min(printed.end, printed.start + 4 * MAX_QUOTE);
    const text = recording.program.codec.decode(
      recording.output.bytes.subarray(printed.start, end),
    );
    return { kind: "printed", text: JSON.stringify(clipped(text)) };
  }
  const freed = freedIn(run, reader, moment);
  if (freed) return freed;
  const changes = changesIn(run, reader, moment);
  if (changes.length > 0) return { kind: "wrote", changes, got };
  const decided = decisionStory(run, reader, moment, frame, got);
  if (decided) return decided;
  const called = moment.libraryCalls.find((name) => !name.startsWith("__"));
  if (called) return { kind: "called-library", function: called };
  if (next?.kind === "enter") {
    const callee = recording.program.functions.find(({ entry }) => entry === next);
    return { kind: "calling", callee: callee?.name ?? "", got };
  }
  return got ? { kind: "resumed", call: nameOf(frame), got } : { kind: "ran", at: point.at };
}
