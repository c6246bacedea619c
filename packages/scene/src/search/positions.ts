import { finish } from "@mazestep/recorder";
import { OPENING, type Position } from "../position";
import type { Search } from "./search";

export function positionOf(search: Search | null, step: number): Position {
  const opening = search?.opening ?? 1;
  if (!search || step < opening) return { ...OPENING, steps: step - opening };
  const move = finish(search.moves.upTo(step)).count;
  const moveStep = finish(search.moves.nth(move))?.step ?? opening;
  const { count } = finish(search.tries.upTo(step));
  const tries = count - finish(search.tries.upTo(moveStep)).count;
  const tryStep = (tries > 0 ? finish(search.tries.nth(count))?.step : null) ?? moveStep;
  return { move, tries, steps: step - tryStep };
}

/** Each part stops short of the next event, and a move past the last is the end of the run. */
export function stepAt(
  search: Search | null,
  length: number,
  { move, tries, steps }: Position,
): number {
  const clamp = (step: number, last: number): number => Math.max(1, Math.min(step, last));
  if (!search) return move > 0 ? length : clamp(1 + steps, length);
  const moveStep = move === 0 ? search.opening : finish(search.moves.nth(move))?.step;
  if (moveStep === undefined) return length;

  const lastOfMove = (finish(search.moves.find(moveStep, 1))?.step ?? length + 1) - 1;
  const before = finish(search.tries.upTo(moveStep)).count;
  const available = finish(search.tries.upTo(lastOfMove)).count - before;
  const nth = Math.min(tries, available);
  const tryStep = (nth > 0 ? finish(search.tries.nth(before + nth))?.step : null) ?? moveStep;
  const lastOfTry =
    nth < available ? (finish(search.tries.nth(before + nth + 1))?.step ?? 1) - 1 : lastOfMove;
  return tries > available ? tryStep : clamp(tryStep + steps, lastOfTry);
}
