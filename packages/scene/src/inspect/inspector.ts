import type { Bench } from "../bench";

/** Answers the debugger's questions about the first run, at the position. */
export class Inspector {
  constructor(protected readonly bench: Bench) {}
}
