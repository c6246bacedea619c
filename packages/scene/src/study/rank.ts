import type { Access, Study, Touch } from "./facts";

/**
 * How much a proposal says about the program. A figure may add less than 1 to break ties. The
 * highest leads.
 */
export const Rank = {
  /** It is not proposed. Draw as… still offers it. */
  none: 0,
  /** A program with no recursion uses it. */
  used: 1,
  /** The recursion reads it, or loops work on it. */
  read: 2,
  /** The recursion changes it. */
  changed: 3,
  /** The run goes along its links or edges. */
  followed: 4,
  /** A second name for it was meant to keep an answer. */
  aliased: 5,
  /** Added for a view of an array that says more than the array or its grid would. */
  view: 0.7,
} as const;

/** Fewer uses than this are no work on a variable. */
const LEAST_TOUCHES = 3;

/** The rank of data that is used so. `isReworked` says that loops do more than fill and read it. */
export function rankOf(study: Study, touches: readonly Touch[], isReworked: boolean): number {
  const inRecursion = touches.filter(({ call }) => call.isInRecursion);
  if (touches.length < LEAST_TOUCHES && inRecursion.length === 0) return Rank.none;
  if (inRecursion.some(({ isWrite }) => isWrite)) return Rank.changed;
  if (inRecursion.length > 0 || isReworked) return Rank.read;
  return study.recursive.size > 0 ? Rank.none : Rank.used;
}

/** Whether an element is written after one was read: loops do more than fill it and print it. */
export function isRewritten(accesses: readonly Access[]): boolean {
  const read = accesses.find(({ isWrite, isPrinting }) => !isWrite && !isPrinting);
  return read !== undefined && accesses.some(({ isWrite, step }) => isWrite && step >= read.step);
}
