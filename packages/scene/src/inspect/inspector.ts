import type { Bench } from "../bench";
import type { Subject, Target } from "./types";

/** Answers the debugger's questions about the first run, at the position. */
export class Inspector {
  constructor(protected readonly bench: Bench) {}

  subjectOf(target: Target): Subject | null {
    return target && null;
  }
}
