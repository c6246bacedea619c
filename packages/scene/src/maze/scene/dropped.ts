import type { Moment, Reader } from "@mazestep/recorder";
import { momentsOf } from "@mazestep/recorder";
import type { Search } from "../search/search";

/** A call that does more than this at the exit does more than report it. */
const MAX_STEPS = 32;

/** The first call of a recursion has returned 0 or no value, though a later one found the exit. */
export interface Dropped {
  readonly function: string;
  readonly hasValue: boolean;
}

/**
 * Null unless the call at the exit did nothing but return a yes, and that yes never came back from
 * the first call. The program then has no route, whatever it walked.
 */
export function droppedFind(search: Search, arrival: number, end: number): Dropped | null {
  const { recording, bound } = search;
  const { reader, root } = bound;
  if (!bound.isRecursive || root.code.result.kind !== "integer") return null;
  const last = recording.at(end - 1).top;
  if (last?.code !== root.code || last.depth !== root.depth) return null;
  const result = reader.resultOf(last);
  const hasValue = reader.isInitialised(result);
  if (hasValue && reader.scalar(result) !== 0n) return null;

  recording.at(arrival);
  const call = bound.searchFrame();
  if (!call) return null;
  const cellAt = bound.grids.locator();
  for (const moment of momentsOf(recording, arrival + 1, arrival + MAX_STEPS)) {
    if (leavesTrace(reader, moment, call.depth, cellAt)) return null;
    if (!moment.isReturning || reader.depth !== call.depth) continue;
    const found = reader.resultOf(call);
    const isYes = reader.isInitialised(found) && reader.scalar(found) !== 0n;
    return isYes ? { function: root.code.name, hasValue } : null;
  }
  return null;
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
