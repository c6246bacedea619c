import { finish, type Track } from "@mazestep/recorder";
import { OPENING, type Position } from "./position";

/** The events that Step goes by, and that positions count. */
export interface Beats {
  /** What a move is: one of a picture's own, a recursive call beginning or ending, or a write. */
  readonly counts: "moves" | "calls" | "writes";
  /** The step at which the run is first shown. */
  readonly opening: number;
  /** Each is valued by how deep the run then is, which gives the timeline its shape. */
  readonly moves: Track;
  /** The smaller events between moves. */
  readonly tries: Track;
  /** In a recursion, the moves that begin a call. */
  readonly entries?: Track;
}

export function positionOf(beats: Beats | null, step: number): Position {
  const opening = beats?.opening ?? 1;
  if (!beats || step < opening) return { ...OPENING, steps: step - opening };
  const move = finish(beats.moves.upTo(step)).count;
  const moveStep = finish(beats.moves.nth(move))?.step ?? opening;
  const { count: tries, last } = finish(beats.tries.between(moveStep, step));
  return { move, tries, steps: step - (last ?? moveStep) };
}

/**
 * The step at a position. Its tries never go past the next move, and its steps never go past the
 * next try. A move past the last one means the end of the run.
 */
export function stepAt(
  beats: Beats | null,
  length: number,
  { move, tries, steps }: Position,
): number {
  const clamp = (step: number, last: number): number => Math.max(1, Math.min(step, last));
  if (!beats) return move > 0 ? length : clamp(1 + steps, length);
  const moveStep = move === 0 ? beats.opening : finish(beats.moves.nth(move))?.step;
  if (moveStep === undefined) return length;

  const lastOfMove = (finish(beats.moves.find(moveStep, 1))?.step ?? length + 1) - 1;
  const { count, last } = finish(beats.tries.between(moveStep, lastOfMove, tries));
  const tryStep = last ?? moveStep;
  if (count < tries) return tryStep;
  const reach = Math.min(tryStep + steps, lastOfMove);
  const nextTry = finish(beats.tries.between(tryStep, reach, 1)).last;
  return clamp(reach, (nextTry ?? Infinity) - 1);
}
