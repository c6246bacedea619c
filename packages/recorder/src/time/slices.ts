import type { Ending, Machine } from "@mazestep/machine";
import type { Work } from "./work";

/** Repeats `slice`, which runs the machine on, until step `stop` is done or the run has ended. */
export function* slicesUpTo(
  machine: Machine,
  stop: number,
  slice: () => Ending | null,
): Work<void> {
  while (!slice() && !machine.hasDone(stop)) yield;
}
