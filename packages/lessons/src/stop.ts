import type { Unit } from "@mazestep/debugger";
import type { Anchor } from "@mazestep/teaching";
import type { Wording } from "./wording";

/** One of the runs on show. If `isOriginal` is set, it runs without the user's edits. */
export interface Side {
  readonly lesson: string;
  readonly variant: string;
  readonly isOriginal: boolean;
}

/**
 * A stop of a tour. A lesson's `tour.ts`, the class plan and a teacher's own walk-through are all
 * lists of these. Only `at` and `text` are needed.
 */
export interface Stop {
  /** Side by side, it is looked for in the right run. */
  readonly at: Anchor;
  readonly title?: Wording;
  readonly text: Wording;
  /** Asked one step before `at`. The next press shows that step and `text`. */
  readonly question?: Wording;
  /** After `text`, the clicker takes this many steps, and then asks this many of Predict's questions. */
  readonly steps?: number;
  readonly predictions?: number;

  /** Left out, the first. */
  readonly variant?: string;
  readonly isComparing?: boolean;
  /** Left out, the usual pair. */
  readonly sides?: readonly [Side, Side];
  /** What a step is. Left out, a try. */
  readonly unit?: Unit;
  /** Left out, these two stay as they are. `tabs` is by pane. */
  readonly maze?: string;
  readonly tabs?: Readonly<Record<string, string>>;
  /** For a tour through several lessons: the lesson or exercise to open, as it is shipped. */
  readonly lesson?: string;
}
