import type { Cell } from "@mazestep/core";
import { following, latest } from "@mazestep/recorder";
import { cellAt, extraIn, NO_CELLS, type Cells } from "../model/cells";
import type { Search } from "./search";

/** Whether the latest move made the frontier longer. */
export function isGain({ moves, calls }: Search, step: number): boolean {
  const move = latest(moves, step);
  const before = move && latest(moves, move.step - 1);
  const isOfThisCall = before && before.step >= (latest(calls, move.step)?.step ?? 0);
  return move !== null && move.value > (isOfThisCall ? before.value : 0);
}

/** The frontier as the latest move left it: a push that is not yet whole is not in it. */
export function frontierAt(search: Search, step: number): Cells {
  const { recording, bound } = search;
  if (step < search.opening) return NO_CELLS;
  const { first } = search.episodeAt(step);
  const length = latest(search.moves, step)?.value ?? (step < first.step ? 0 : first.lengthBefore);
  return recording.read(step, () => bound.frontierCells()).slice(0, 2 * length);
}

/** The cell that the move at this step added or took. */
export function movedCell(search: Search, step: number): Cell | null {
  const { recording, bound } = search;
  const { rule } = bound.binding;
  const gains = isGain(search, step);
  const previous = latest(search.moves, step - 1)?.step ?? step - 1;
  if (rule === "worklist") {
    const [before, after] = [previous, step].map((at) =>
      recording.read(at, () => bound.frontierCells()),
    );
    const [longer, shorter] = gains ? [after, before] : [before, after];
    return extraIn(longer, shorter) ?? cellAt(longer, -1);
  }
  return recording.read(gains ? step : previous, () =>
    rule === "wavefront" && !gains ? (bound.frontier?.cell(0) ?? null) : bound.newestCell(),
  );
}

/** Between two losses, a frontier gains at most this many cells. */
const MAX_GAINS = 9;

/** The cell that the frontier lost most lately. */
export function takenCell(search: Search, step: number, since: number): Cell | null {
  let move = latest(search.moves, step);
  for (let i = 0; move && move.step >= since && i < MAX_GAINS; i++) {
    if (!isGain(search, move.step)) return movedCell(search, move.step);
    move = latest(search.moves, move.step - 1);
  }
  return null;
}

/** The cell that the next move adds. Null if it takes one, or if there is none. */
export function nextGain(search: Search, step: number): { step: number; cell: Cell } | null {
  const move = following(search.moves, step);
  const cell = move && isGain(search, move.step) ? movedCell(search, move.step) : null;
  return move && cell && { step: move.step, cell };
}
