// What the run shows around a try. A story claims nothing that these do not bear out.
import { sameCell, type Cell } from "@mazestep/core";
import { following, latest } from "@mazestep/recorder";
import { cellAt, countOf, extraIn, neighboursOf, type Cells } from "../model/cells";
import { Ground, isRoute } from "../model/ground";
import type { Scene } from "../scene/scene";
import { headingOf, orderOf } from "../search/directions";
import { frontierAt, isGain, movedCell } from "../search/moved";
import type { Search } from "../search/search";
import { whereabouts } from "../search/whereabouts";
import type { GoesOn, PassedExit } from "./story";

/** How many of a run's first moves are watched to learn whether its marks count the way. */
const SAMPLE_MOVES = 16;

/** An edited search might come back to one cell any number of times. */
const MAX_RETURNS = 16;

export const isAmong = (cells: readonly Cell[], cell: Cell | null): boolean =>
  cell !== null && cells.some((each) => sameCell(each, cell));

export function holds(cells: Cells, [row, col]: Cell): boolean {
  for (let i = 0; i < cells.length; i += 2)
    if (cells[i] === row && cells[i + 1] === col) return true;
  return false;
}

/** The step of the next move or try. Infinity if none has been recorded. */
export function nextTry({ moves, tries }: Search, step: number): number {
  return Math.min(...[moves, tries].map((track) => following(track, step)?.step ?? Infinity));
}

/** The step of the move before this one, or else of the opening. */
export function previousMove(search: Search, step: number): number {
  return Math.max(latest(search.moves, step - 1)?.step ?? 0, search.episodeAt(step).opening);
}

/** Whether the frontier differs from what the move before left by just this cell, in any order. */
export function isOnlyChange(search: Search, step: number, now: Cells, cell: Cell): boolean {
  const { recording, bound } = search;
  if (!bound.frontier) {
    // There may be too many calls to read twice, so only the one that came or went is read.
    const hasGained = isGain(search, step);
    const length = countOf(now) + Number(!hasGained);
    return recording.read(
      hasGained ? step : step - 1,
      () => bound.frontierLength === length && isAmong([cell], bound.newestCell()),
    );
  }
  const before = frontierAt(search, previousMove(search, step));
  const [longer, shorter] = now.length > before.length ? [now, before] : [before, now];
  return isAmong([cell], extraIn(longer, shorter));
}

/** Whether the cell that this move gains gets the mark. Some programs write it after the move. */
export function getsMark(search: Search, move: number, cell: Cell, mark: number): boolean {
  const { terrain } = search.episodeAt(move);
  const isMarkedAt = (step: number): boolean =>
    search.markAt(step, cell) === mark &&
    search.recording.read(step, () => terrain.groundAt(cell)) === Ground.visited;
  return isMarkedAt(move) || isMarkedAt(Math.min(nextTry(search, move), search.recording.length));
}

const counting = new WeakMap<Search, boolean>();

/** Whether each cell gets one more than the mark of the cell that it is reached from. */
export function marksCountUp(search: Search): boolean {
  const known = counting.get(search);
  if (known !== undefined) return known;
  const rises: boolean[] = [];
  let move = following(search.moves, search.opening);
  for (let i = 0; move && i < SAMPLE_MOVES; i++, move = following(search.moves, move.step)) {
    const { step } = move;
    const cell = isGain(search, step) ? movedCell(search, step) : null;
    const from = isRoute(search.bound.binding)
      ? cellAt(frontierAt(search, step), -2)
      : whereabouts(search, step).current;
    const fromMark = cell && from && !sameCell(cell, from) ? search.markAt(step, from) : null;
    if (cell && fromMark !== null) rises.push(getsMark(search, step, cell, fromMark + 1));
  }
  const countsUp = rises.length > 0 && rises.every(Boolean);
  if (move || search.recording.ending) counting.set(search, countsUp);
  return countsUp;
}

/** What the test function was asked about, up to `step`, while the route's last cell was the last. */
function testedFromTop(search: Search, step: number): Cell[] {
  const { moves, tries } = search;
  const cells: Cell[] = [];
  const length = latest(moves, step)?.value;
  let move = search.bound.test && latest(moves, step);
  for (let i = 0; move && move.value === length && i < MAX_RETURNS; i++) {
    const end = Math.min(step, following(moves, move.step)?.step ?? step);
    for (let event = following(tries, move.step); event && event.step <= end;) {
      const test = search.testAt(event.step);
      if (test) cells.push(test.cell);
      event = following(tries, event.step);
    }
    move = isGain(search, move.step) ? null : latest(moves, move.step - 1, length);
  }
  return cells;
}

/** `step` is one at which the cell is the route's last. */
export function hasTriedAll(search: Search, step: number, cell: Cell): boolean {
  const tested = testedFromTop(search, step);
  return neighboursOf(cell).every((each) => isAmong(tested, each));
}

/** `step` is one at which `from` is the route's last cell. */
export function passedExit(
  search: Search,
  step: number,
  { exits }: Scene,
  [from, to]: readonly [Cell, Cell],
): PassedExit | null {
  const order = orderOf(search);
  const taken = order.findIndex((heading) => sameCell(heading, headingOf(from, to)));
  if (taken < 0 || isAmong(exits, to) || isAmong(exits, from)) return null;
  for (const heading of order.slice(taken + 1)) {
    const exit: Cell = [from[0] + heading[0], from[1] + heading[1]];
    const isBeside = isAmong(neighboursOf(from), exit);
    if (isBeside && isAmong(exits, exit) && !isAmong(testedFromTop(search, step), exit))
      return { exit, heading };
  }
  return null;
}

/** For a cell from which the search has tried a way on. */
export function goesOnFrom({ rule, exits }: Scene, cell: Cell | null): GoesOn {
  if (!isAmong(exits, cell)) return null;
  return rule === "rising-marks" ? "after-exit" : rule === "visit-once" ? "after-any-exit" : null;
}
