import type { Cell } from "@mazestep/core";
import type { Bound } from "../memory/bound";
import type { Move } from "../moves/log";

/** The first moves of one search, from which its exits are learnt. */
export interface Sample {
  readonly bound: Bound;
  /** The step at which its maze is ready. */
  readonly ready: number;
  readonly moves: readonly Move[];
}

/** The cell that this search keeps as one number. */
export function cellNumbered({ bound, ready }: Sample, index: number): Cell {
  return bound.recording.read(ready, () => bound.cellNumbered(index));
}
