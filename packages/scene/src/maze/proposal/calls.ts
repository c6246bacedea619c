import { endOfCall, type FunctionCode, type Recording, type Work } from "@mazestep/recorder";

/** One outermost call of a function that might be the search. */
export interface Call {
  readonly code: FunctionCode;
  readonly step: number;
  readonly depth: number;
  /** Its last step. Infinite while that has not been recorded. */
  readonly last: number;
}

/** Several calls are tried, since the first may end at once, as in a random maze with no way in. */
const CALLS_EACH = 3;

/** No search that is worth a picture takes fewer steps. */
const LEAST_STEPS = 24;

export function isRecursive(code: FunctionCode): boolean {
  return code.instructions.some((each) => each.kind === "call" && each.callee === code);
}

function hasLoop({ instructions }: FunctionCode): boolean {
  const passed = new Set<number>();
  return instructions.some((each) => {
    if (each.kind === "label") passed.add(each.label);
    return (each.kind === "jump" || each.kind === "branch") && passed.has(each.to);
  });
}

export function couldSearch(code: FunctionCode): boolean {
  return !code.isHidden && (isRecursive(code) || hasLoop(code));
}

/** The first few calls of each of these functions, in what has been recorded up to `limit`. */
export function* callsOf(
  recording: Recording,
  functions: readonly FunctionCode[],
  limit: number,
): Work<Call[]> {
  const calls: Call[] = [];
  for (const code of functions) {
    const entries = recording.track({ points: [code.entry], to: limit });
    for (let [count, after] = [0, 0]; count < CALLS_EACH && after < limit; count++) {
      const step = (yield* entries.find(after, 1))?.step;
      if (step === undefined) break;
      const depth = recording.read(step, (reader) => reader.depth);
      after = (yield* endOfCall(recording, step, depth)) ?? Infinity;
      if (after - step > LEAST_STEPS) calls.push({ code, step, depth, last: after - 1 });
    }
  }
  return calls.sort((a, b) => a.step - b.step);
}
