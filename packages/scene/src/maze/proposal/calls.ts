import { callsItself } from "@mazestep/debugger";
import { endOfCall, INTERVAL, intervalOf } from "@mazestep/recorder";
import type { FunctionCode, Recording, Work } from "@mazestep/recorder";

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

function hasLoop({ instructions }: FunctionCode): boolean {
  const passed = new Set<number>();
  return instructions.some((each) => {
    if (each.kind === "label") passed.add(each.label);
    return (each.kind === "jump" || each.kind === "branch") && passed.has(each.to);
  });
}

export function couldSearch(code: FunctionCode): boolean {
  return !code.isHidden && (callsItself(code) || hasLoop(code));
}

/** The first few calls of each of these functions, in what has been recorded up to `limit`. */
export function* callsOf(
  recording: Recording,
  functions: readonly FunctionCode[],
  limit: number,
): Work<Call[]> {
  const calls: Call[] = [];
  const sought = functions.map((code) => ({ code, count: 0, after: 0 }));
  const end = Math.min(limit, recording.length);
  // One replay of each interval serves all the functions.
  for (let interval = 0; interval <= intervalOf(end); interval++) {
    const last = Math.min(end, (interval + 1) * INTERVAL);
    const open = sought.filter(({ count, after }) => count < CALLS_EACH && after < last);
    if (open.length === 0) continue;
    const indexes = new Map(open.map(({ code }, index) => [code.entry, index]));
    const { steps, values } = yield* recording.replaying(interval, {
      points: [...indexes.keys()],
      to: limit,
      measure: (reader, point) => point && reader.depth * open.length + (indexes.get(point) ?? 0),
    });
    for (const [i, step] of steps.entries()) {
      const one = open[values[i] % open.length];
      if (one.count === CALLS_EACH || step <= one.after) continue;
      const depth = Math.floor(values[i] / open.length);
      const after = (yield* endOfCall(recording, step, depth)) ?? Infinity;
      [one.count, one.after] = [one.count + 1, after];
      if (after - step > LEAST_STEPS) calls.push({ code: one.code, step, depth, last: after - 1 });
    }
    yield;
  }
  return calls.sort((a, b) => a.step - b.step);
}
