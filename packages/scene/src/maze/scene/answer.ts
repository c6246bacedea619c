import { finish, latest } from "@mazestep/recorder";
import { countOf, NO_CELLS, pack, sameCells, unpack, type Cells } from "../model/cells";
import type { Search } from "../search/search";
import { droppedFind, type Dropped } from "./dropped";
import { reachedWay } from "./reached";

/** The route that the search has to show for itself. */
export interface Answer {
  /** In the order that the program holds them. */
  readonly cells: Cells;
  /**
   * Whether the program itself gives this route as its answer. Only such a route can be called
   * right.
   */
  readonly isOwn: boolean;
  /** Why there is no route, though the search came to an exit. */
  readonly dropped: Dropped | null;
  /** What the last save put there, if it has changed since. */
  readonly saved: Cells | null;
  /** Its pointer leads to a freed block. */
  readonly isDangling: boolean;
  /** It and the frontier point into one block. */
  readonly isJoined: boolean;
}

const NO_ANSWER: Answer = {
  cells: NO_CELLS,
  isOwn: false,
  dropped: null,
  saved: null,
  isDangling: false,
  isJoined: false,
};

/**
 * The step at which the routes are read. After the search that is where it ended, so that the class
 * still sees the result when `main` has tidied up.
 */
export function resultStep(search: Search, step: number): { step: number; hasEnded: boolean } {
  const refill = search.refillAfter(search.episodeAt(step));
  if (refill !== null && refill <= step) return { step: refill - 1, hasEnded: true };
  const { ending, length } = search.recording;
  const isSearching = search.recording.read(step, () => search.bound.isSearching);
  // A search may be `main` itself, or call `exit`.
  if (isSearching) return { step, hasEnded: step === length && ending?.status === "exited" };
  const end = latest(search.ends, step);
  return { step: end?.step ?? step, hasEnded: end !== null };
}

export function answerAt(search: Search, step: number, hasEnded: boolean): Answer {
  const { recording, bound } = search;
  const { answer, binding } = bound;
  if (step < search.opening) return NO_ANSWER;
  if (binding.answer.kind === "reached") return walkedAnswer(search, step, hasEnded);
  if (!answer) {
    const firstExit =
      binding.answer.kind === "first-exit" ? finish(search.exits.nth(1))?.step : undefined;
    const at = binding.answer.kind === "frontier" && hasEnded ? step : firstExit;
    if (at === undefined || at > step) return { ...NO_ANSWER, isOwn: true };
    return { ...NO_ANSWER, isOwn: true, cells: recording.read(at, () => bound.frontierCells()) };
  }

  const save = latest(search.saves, step);
  // What was saved for an earlier maze says nothing of this one.
  const { opening } = search.episodeAt(step);
  return recording.read(step, () => {
    const isStillEmpty = opening === search.opening && answer.length === 0;
    if (!isStillEmpty && (save === null || save.step < opening)) return NO_ANSWER;
    const isSaving = [...bound.helperFrames()].some(
      ({ code }) => binding.answer.kind === "list" && code.name === binding.answer.save,
    );
    const saved = recording.read(save?.step ?? step, () => answer.cells());
    const cells = answer.cells();
    const isUnread = binding.answer.kind === "list" && binding.answer.isUnread === true;
    const isOwn = !isUnread && countOf(cells) === answer.length;
    const { isJoined } = bound;
    const list = bound.pointing?.answer;
    // During a save the route changes, and that is no harm. If the program has no save function, we
    // cannot tell when it saves. Then a change counts as harm only if the route shares the
    // frontier's block.
    const isWatched =
      binding.answer.kind === "list" && binding.answer.save !== undefined && !isSaving;
    const isChanged = (isWatched || (isJoined && !isSaving)) && !sameCells(saved, cells);
    const isMoved = Boolean(list?.block?.heap?.movedTo);
    const isDangling = Boolean(list?.isDangling) && (isWatched || (isMoved && !isSaving));
    return { cells, isOwn, dropped: null, saved: isChanged ? saved : null, isDangling, isJoined };
  });
}

function walkedAnswer(search: Search, step: number, hasEnded: boolean): Answer {
  const { cells = NO_CELLS, arrival = null } = reachedWay(search, step, hasEnded) ?? {};
  const dropped = hasEnded && arrival !== null ? droppedFind(search, arrival, step) : null;
  return dropped ? { ...NO_ANSWER, dropped } : { ...NO_ANSWER, cells };
}

export function entryFirst({ bound }: Search, cells: Cells): Cells {
  const { answer } = bound.binding;
  return answer.kind === "list" && answer.isExitFirst ? pack(unpack(cells).reverse()) : cells;
}
