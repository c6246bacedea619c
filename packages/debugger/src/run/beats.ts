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
  const { count } = finish(beats.tries.upTo(step));
  const tries = count - finish(beats.tries.upTo(moveStep)).count;
  const tryStep = (tries > 0 ? finish(beats.tries.nth(count))?.step : null) ?? moveStep;
  return { move, tries, steps: step - tryStep };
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
  const before = finish(beats.tries.upTo(moveStep)).count;
  const available = finish(beats.tries.upTo(lastOfMove)).count - before;
  const nth = Math.min(tries, available);
  const tryStep = (nth > 0 ? finish(beats.tries.nth(before + nth))?.step : null) ?? moveStep;
  const lastOfTry =
    nth < available ? (finish(beats.tries.nth(before + nth + 1))?.step ?? 1) - 1 : lastOfMove;
  return tries > available ? tryStep : clamp(tryStep + steps, lastOfTry);
}
