/**
 * A point in time: so many moves, then so many tries, then so many steps. Step numbers drift apart
 * between variants and across edits, but a position still means the same place.
 */
export interface Position {
  readonly move: number;
  readonly tries: number;
  /** Negative before the opening. */
  readonly steps: number;
  /** Set at a stop, just before a line runs: which part of the next step that is. */
  readonly part?: number;
  /** Left out, it counts a maze's moves where the run has a maze, as format 1 did. */
  readonly pin?: Pin;
}

/** Where a position was taken. It keeps the position in place when the run's beats change. */
export interface Pin {
  /** A hash of all that decides the run. In that run, the position is exactly `step`. */
  readonly run: number;
  readonly step: number;
  /** The kind of beats that were counted. Under another kind, `step` is the nearest guide. */
  readonly counts: string;
}

export const OPENING: Position = { move: 0, tries: 0, steps: 0 };
export const END: Position = { move: Number.MAX_SAFE_INTEGER, tries: 0, steps: 0 };

export function comparePositions(a: Position, b: Position): number {
  const byPart = (a.part ?? -1) - (b.part ?? -1);
  if (a.pin && b.pin && a.pin.counts !== b.pin.counts) return a.pin.step - b.pin.step || byPart;
  return a.move - b.move || a.tries - b.tries || a.steps - b.steps || byPart;
}
