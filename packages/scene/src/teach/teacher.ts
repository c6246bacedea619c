import type { Bench } from "../bench";

/** Finds a tour's stops and the questions to ask, and checks exercises. */
export class Teacher {
  constructor(protected readonly bench: Bench) {}
}
