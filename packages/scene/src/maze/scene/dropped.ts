import { momentsOf, type Frame, type Moment, type Reader } from "@mazestep/recorder";
import type { Search } from "../search/search";

/** A call that only reports the exit returns within this many steps. */
const MAX_STEPS = 32;

/** The first call of a recursion has returned 0 or no value, though a later one found the exit. */
export interface Dropped {
  readonly function: string;
  readonly hasValue: boolean;
}

/**
 * Finds a lost result: the call at the exit only returned "found", but the first call did not. The
 * program then has no route, whatever it walked. Null if that did not happen.
 */
export function droppedFind(search: Search, arrival: number, end: number): Dropped | null {
  const { recording, bound } = search;
  const { root } = bound;
  if (!bound.isRecursive || root.code.result.kind !== "integer") return null;
  const last = recording.read(end - 1, ({ top }) => top);
  if (last?.code !== root.code || last.depth !== root.depth) return null;
  const result = recording.read(end - 1, (reader) => answerOf(reader, last));
  if (result === true) return null;

  const call = recording.read(arrival, () => bound.searchFrame());
  if (!call) return null;
  const cellAt = recording.read(arrival, () => bound.grids.locator());
  for (const moment of momentsOf(recording, arrival + 1, arrival + MAX_STEPS)) {
    const { step, isReturning } = moment;
    if (recording.read(step, (reader) => leavesTrace(reader, moment, call.depth, cellAt)))
      return null;
    if (!isReturning || recording.read(step, ({ depth }) => depth) !== call.depth) continue;
    const isYes = recording.read(step, (reader) => answerOf(reader, call));
    return isYes ? { function: root.code.name, hasValue: result !== null } : null;
  }
  return null;
}

/** Whether a returning call says yes. Null if it returns no value. */
function answerOf(reader: Reader, call: Frame): boolean | null {
  const result = reader.resultOf(call);
  return reader.isInitialised(result) ? reader.scalar(result) !== 0n : null;
}

/** Whether the step prints, or writes anything but the grids that outlasts the call at `depth`. */
function leavesTrace(
  reader: Reader,
  { printed, writes }: Moment,
  depth: number,
  cellAt: (address: number) => unknown,
): boolean {
  const outlasts = (address: number): boolean => {
    const variable = reader.variableAt(address);
    return variable ? (variable.frame?.depth ?? 0) < depth : reader.isInHeap(address);
  };
  return (
    printed.end > printed.start ||
    writes.some(({ address }) => !cellAt(address) && outlasts(address))
  );
}
