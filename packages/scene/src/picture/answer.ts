import { finish } from "@mazestep/recorder";
import { NO_CELLS, pack, sameCells, unpack, type Cells } from "../cells";
import { latest, type Search } from "../search/search";

/** The route that the search has to show for itself. */
export interface Answer {
  /** In the order that the program holds them. */
  readonly cells: Cells;
  /** What the last save put there, if it has changed since. */
  readonly saved: Cells | null;
  /** Its pointer leads to a freed block. */
  readonly isDangling: boolean;
  /** It and the frontier point into one block. */
  readonly isJoined: boolean;
}

const NO_ANSWER: Answer = { cells: NO_CELLS, saved: null, isDangling: false, isJoined: false };

/**
 * The step at which the routes are read. After the search that is where it ended, so that the class
 * still sees the result when `main` has tidied up.
 */
export function resultStep(search: Search, step: number): { step: number; hasEnded: boolean } {
  search.recording.at(step);
  const end = search.bound.isSearching ? null : latest(search.ends, step);
  return { step: end?.step ?? step, hasEnded: end !== null };
}

export function answerAt(search: Search, step: number, hasEnded: boolean): Answer {
  const { recording, bound } = search;
  const { answer, binding } = bound;
  if (step < search.opening) return NO_ANSWER;
  if (!answer) {
    const firstExit =
      binding.answer.kind === "first-exit" ? finish(search.exits.nth(1))?.step : undefined;
    const at = binding.answer.kind === "frontier" && hasEnded ? step : firstExit;
    if (at === undefined || at > step) return NO_ANSWER;
    recording.at(at);
    return { ...NO_ANSWER, cells: bound.frontierCells() };
  }

  const save = latest(search.saves, step);
  const isSaving = [...framesAbove(search, step)].some(
    (name) => binding.answer.kind === "list" && name === binding.answer.save,
  );
  recording.at(save?.step ?? step);
  const saved = answer.cells();
  recording.at(step);
  const cells = answer.cells();
  // Half-way through a save, the old route is rightly gone.
  const isChanged = !isSaving && !sameCells(saved, cells);
  const isDangling = !isSaving && answer.storage().isDangling;
  return { cells, saved: isChanged ? saved : null, isDangling, isJoined: search.isJoined };
}

/** The functions that the innermost call of the search is waiting for. */
function* framesAbove({ recording, bound }: Search, step: number): Generator<string> {
  const reader = recording.at(step);
  for (const { code } of bound.isSearching ? reader.frames() : []) {
    if (code === bound.root.code) return;
    yield code.name;
  }
}

export function entryFirst({ bound }: Search, cells: Cells): Cells {
  const { answer } = bound.binding;
  return answer.kind === "list" && answer.isExitFirst ? pack(unpack(cells).reverse()) : cells;
}
