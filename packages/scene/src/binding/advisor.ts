import type { Bench } from "../bench";

/** Says what each part of a binding could be. */
export class Advisor {
  constructor(protected readonly bench: Bench) {}
}
