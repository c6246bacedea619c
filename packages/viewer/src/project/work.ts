import type { Maze } from "@mazestep/core";
import type { Edits, Plot } from "@mazestep/lessons";

/** What the user has made. Never changed in place. */
export interface Work {
  /** By lesson. */
  readonly edits: Readonly<Record<string, Edits>>;
  /** Each `maze.h` that was edited by hand, by the name of the maze that it was made from. */
  readonly headers: Readonly<Record<string, string>>;
  readonly ownMaze: Maze | null;
}

export const NO_WORK: Work = { edits: {}, headers: {}, ownMaze: null };

/** The name of the maze that the user drew, generated or opened. */
export const OWN_MAZE = "own";

/** One run. An original leaves out the user's edits. */
export interface Side {
  readonly lesson: string;
  readonly variant: string;
  readonly isOriginal: boolean;
}

/** What the user is looking at. */
export interface Choice {
  readonly lesson: string;
  readonly variant: string;
  /** Null for the lesson's usual one. */
  readonly maze: string | null;
  readonly plot: Plot | null;
  readonly isComparing: boolean;
  /** Null for the usual pair. */
  readonly sides: readonly [Side, Side] | null;
}
