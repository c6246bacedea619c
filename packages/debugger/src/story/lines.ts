import { operandsOf, type Decision, type Moment, type Reader, type Site } from "@mazestep/recorder";
import { callText, resultOf } from "../calls/calls";
import type { Run } from "../run/run";
import type { EndStory, LineStory } from "./story";
import { firstChange } from "./writes";

const MAX_QUOTE = 60;

const clipped = (text: string): string =>
  text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;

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

function storyOf(run: Run, reader: Reader, moment: Moment): LineStory {
  const { recording } = run;
  const frame = reader.top;
  const { step, point, next, printed } = moment;
  if (!frame) return { kind: "ran", at: point.at };

  if (point.kind === "enter")
    return { kind: "entered", call: callText(reader, frame), depth: frame.depth };
  const caller = reader.callerOf(frame);
  if (moment.isReturning && next && caller) {
    const value = resultOf(reader, frame);
    return {
      kind: "returned",
      function: frame.code.name,
      value,
      caller: callText(reader, caller),
      resumes: next.at,
    };
  }
  if (printed.end > printed.start) {
    const bytes = recording.output.bytes.subarray(
      printed.start,
      Math.min(printed.end, printed.start + 4 * MAX_QUOTE),
    );
    return {
      kind: "printed",
      text: JSON.stringify(clipped(recording.program.codec.decode(bytes))),
    };
  }
  const change = firstChange(recording, reader, moment);
  if (change) return { kind: "wrote", change };
  const [called] = moment.libraryCalls;
  if (called) return { kind: "called-library", function: called };
  if (next?.kind === "enter") {
    const callee = recording.program.functions.find(({ entry }) => entry === next);
    return { kind: "calling", callee: callee?.name ?? "" };
  }
  const decision = moment.decisions.at(-1);
  if (decision) {
    const { at, operator, isImplicit } = decision.compare;
    const expression = sourceAt(run, at);
    return {
      kind: "decided",
      expression,
      values: decidingValues(reader, decision),
      result: decision.result,
      isWritten: isImplicit || expression.includes(operator),
    };
  }
  if (point.kind !== "resume") return { kind: "ran", at: point.at };
  const call = callText(reader, frame);
  const callee = recording.read(step - 1, ({ top }) => top?.code.name ?? "");
  return { kind: "resumed", function: call, callee };
}

/** `10 < 9`, or just `0` for a bare truth test. */
export function decidingValues(reader: Reader, decision: Decision): string {
  const { isImplicit, operator } = decision.compare;
  const [left, right] = operandsOf(reader, decision);
  return isImplicit ? left : `${left} ${operator} ${right}`;
}

export function sourceAt({ project }: Run, at: Site): string {
  const text = project.files.find(({ name }) => name === at.file)?.text ?? "";
  const line = text.split(/\r\n?|\n/, at.line)[at.line - 1] ?? "";
  return clipped(
    at.endLine === at.line
      ? line.slice(at.column - 1, at.endColumn - 1)
      : `${line.slice(at.column - 1)}…`,
  );
}
