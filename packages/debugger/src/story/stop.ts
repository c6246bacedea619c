import type { Recording, Stop } from "@mazestep/recorder";
import { resultOf } from "../calls/calls";
import type { Run } from "../run/run";
import { sourceAt } from "./source";
import type { StopStory } from "./story";

/** The call that has just returned, in the stop's own step or in the step before. */
function returnedBefore(recording: Recording, { step }: Stop): StopStory["returned"] {
  const { point, isReturning } = recording.moment(step);
  if (!isReturning && point.kind !== "resume") return null;
  return recording.read(isReturning ? step : step - 1, (reader) => {
    const { top } = reader;
    if (reader.isUnwinding) return null;
    return top && { function: top.code.name, value: resultOf(reader, top) };
  });
}

export function stopStory(run: Run, stop: Stop): StopStory {
  const { recording } = run;
  const returned = returnedBefore(recording, stop);
  const { kind, at } = recording.moment(stop).point;
  const code = recording.read(stop, ({ top }) => top?.code);
  const story = { kind: "stopped", at, returned } as const;
  const isEnd = (kind === "end" || kind === "brace") && at.line === code?.extent.endLine;
  if (isEnd) return { ...story, before: "end", text: code.name };
  // A part's site is only its first operand, so its whole line says more.
  const quoted = kind === "part" ? { ...at, column: 1, endLine: at.line, endColumn: Infinity } : at;
  return {
    ...story,
    before: kind === "resume" ? "rest" : "line",
    text: sourceAt(run, quoted).trim(),
  };
}
