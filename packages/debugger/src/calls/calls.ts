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
import {
  argumentReader,
  argumentsOf,
  briefResultOf,
  overwritten,
  type Argument,
} from "./arguments";
import { choiceAt, type Choice } from "./choices";

/** A row of the call stack. */
export interface Call {
  readonly depth: number;
  readonly name: string;
  /** As they are now. `passed` is what one was at first, if the call has assigned to it since. */
  readonly arguments: readonly (Argument & { readonly passed: string | null })[];
  readonly choice: Choice | null;
  /**
   * The line that the call has just run or is about to run. For a caller, the line where it waits.
   */
  readonly at: Site;
  /** The returned value. It is set only in the last step before the call leaves the stack. */
  readonly result: string | null;
}

export function resultOf(reader: Reader, frame: Frame): string | null {
  return reader.hasResult(frame) ? summarise(reader, reader.resultOf(frame)) : null;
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
    const shown: { frame: Frame; call: Omit<Call, "arguments">; values: Argument[] }[] = [];
    const argumentsIn = argumentReader(reader);
    let callee: Frame | null = null;
    for (const frame of reader.frames()) {
      const row = topDepth - frame.depth;
      if (row >= rows.first + rows.count) break;
      if (row >= rows.first) {
        const here = (callee && reader.callSiteOf(callee)) ?? point;
        const result = !callee && isReturning ? briefResultOf(reader, frame) : null;
        const choice = choiceAt(reader, frame, here);
        const call = { depth: frame.depth, name: frame.code.name, choice, at: here.at, result };
        shown.push({ frame, call, values: argumentsIn(frame) });
      }
      callee = frame;
    }
    // Each step makes dozens of rows, and adding a field to a spread is slow in V8.
    return shown.map(({ frame, call, values }) => {
      const before = overwritten(recording, reader, frame);
      const withPassed = values.map(({ name, value, target, isPointer }, i) => {
        return { name, value, target, isPointer, passed: before[i] === value ? null : before[i] };
      });
      return Object.assign(call, { arguments: withPassed });
    });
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
