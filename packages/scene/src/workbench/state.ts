import type { Instant } from "@mazestep/recorder";
import { OPENING, type Position } from "../position";
import type { Run, Unit } from "../run/run";
import type { Slicer } from "./slicer";

/** What is open and where we are in it. The workbench moves it, and its parts read it. */
export class WorkbenchState {
  runs: readonly Run[] = [];
  position: Position = OPENING;
  unit: Unit = "try";

  constructor(readonly slicer: Slicer) {}

  /** A stop is a place in one program's code, so side by side there are only whole steps. */
  instantOf(run: Run): Instant {
    return this.runs.length === 1 ? run.instantAt(this.position) : run.stepAt(this.position);
  }
}
