import {
  isStop,
  summarise,
  type Frame,
  type Instant,
  type Reader,
  type Recording,
  type Site,
} from "@mazestep/recorder";
import type { Rows } from "../run/rows";

export interface Argument {
  readonly name: string;
  readonly value: string;
  readonly isPointer: boolean;
}

/** A row of the call stack. */
export interface Call {
  readonly depth: number;
  readonly name: string;
  readonly arguments: readonly Argument[];
  /**
   * The line that the call has just run or is about to run. For a caller, the line where it waits.
   */
  readonly at: Site;
  /** The returned value. It is set only in the last step before the call leaves the stack. */
  readonly result: string | null;
}

function argumentsOf(reader: Reader, frame: Frame): Argument[] {
  return frame.code.parameters.map((parameter) => ({
    name: parameter.name ?? "",
    value: summarise(reader, reader.local(frame, parameter)),
    isPointer: parameter.type.kind === "pointer",
  }));
}

export function resultOf(reader: Reader, frame: Frame): string | null {
  return frame.code.result.kind === "void" ? null : summarise(reader, reader.resultOf(frame));
}

/**
 * The whole step that has the same calls in progress as `now`. A returned call leaves the stack as
 * the next step begins, so a stop just after a return needs that next step.
 */
export function stackStepOf(recording: Recording, now: Instant): number {
  if (!isStop(now)) return now;
  const [atStop, before] = [now, now.step].map((at) => recording.read(at, ({ depth }) => depth));
  return before > atStop ? now.step + 1 : now.step;
}

/** The calls from `topDepth` outwards, innermost first; `rows` counts from there. */
export function callsAt(recording: Recording, now: Instant, topDepth: number, rows: Rows): Call[] {
  const { point, isReturning } = recording.moment(now);
  return recording.read(now, (reader) => {
    const calls: Call[] = [];
    let callee: Frame | null = null;
    for (const frame of reader.frames()) {
      const row = topDepth - frame.depth;
      if (row >= rows.first + rows.count) break;
      if (row >= rows.first)
        calls.push({
          depth: frame.depth,
          name: frame.code.name,
          arguments: argumentsOf(reader, frame),
          at: ((callee && reader.callSiteOf(callee)) ?? point).at,
          result: !callee && isReturning ? resultOf(reader, frame) : null,
        });
      callee = frame;
    }
    return calls;
  });
}

/** A call as a sentence or a tree names it: `fib(3)`. Pointers are left out. */
export function callText(reader: Reader, frame: Frame): string {
  const values = argumentsOf(reader, frame).flatMap(({ value, isPointer }) =>
    isPointer ? [] : [value],
  );
  const isTuples = values.length > 0 && values.every((value) => value.startsWith("("));
  return (
    frame.code.name +
    (isTuples ? ` ${values.join(" ")}` : values.length > 0 ? `(${values.join(", ")})` : "")
  );
}
