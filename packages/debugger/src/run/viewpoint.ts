import type { Instant, Work } from "@mazestep/recorder";
import type { Run, Unit } from "./run";

/** Where the user is. Whoever moves it hands it to the parts that answer questions about it. */
export interface Viewpoint {
  /** What one press of Step goes by. */
  readonly unit: Unit;
  /** Side by side, `index` is 1 for the right run. Null while nothing that compiles is open. */
  here(index?: number): { readonly run: Run; readonly now: Instant } | null;
  /** Runs a long job a slice at a time. Null if it was cancelled. */
  inSlices<Result>(job: Work<Result>): Promise<Result | null>;
}
