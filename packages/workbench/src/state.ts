import { OPENING, type Position, type Run, type Unit, type Viewpoint } from "@mazestep/debugger";
import type { Instant, Work } from "@mazestep/recorder";
import type { Depiction } from "@mazestep/scene";
import type { Slicer } from "./slicer";
import type { View } from "./view";

/** What is open and where we are in it. The workbench moves it, and its parts read it. */
export class WorkbenchState implements Viewpoint {
  depictions: readonly Depiction[] = [];
  position: Position = OPENING;
  unit: Unit = "try";
  /** The view of the position, if one has been made. */
  shown: View | null = null;

  constructor(readonly slicer: Slicer) {}

  get runs(): Run[] {
    return this.depictions.map(({ run }) => run);
  }

  /** A stop is a place in one program's code, so side by side there are only whole steps. */
  instantOf(run: Run): Instant {
    return this.depictions.length === 1 ? run.instantAt(this.position) : run.stepAt(this.position);
  }

  here(index: number = 0): { run: Run; now: Instant } | null {
    const run = this.runs.at(index);
    return run ? { run, now: this.instantOf(run) } : null;
  }

  inSlices<Result>(job: Work<Result>): Promise<Result | null> {
    return this.slicer.run(job);
  }
}
