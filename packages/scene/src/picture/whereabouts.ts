import { sameCell, type Cell } from "@mazestep/core";
import { latest, type Search } from "../search/search";

/** Where the search stands. */
export interface Whereabouts {
  readonly current: Cell | null;
  /** Popped from the frontier, while its call has yet to return. */
  readonly leaving: Cell | null;
}

export function whereabouts(search: Search, step: number): Whereabouts {
  const { recording, bound } = search;
  const move = latest(search.moves, step);
  const { point } = recording.moment(step);
  const { reader, frontier, binding } = bound;
  const frame = bound.searchFrame();
  if (!frame) return { current: null, leaving: null };

  if (bound.isRecursive) {
    const cell = bound.cellOf(frame);
    const newest = bound.newestCell();
    const hasPushed = move !== null && move.step > frame.entered;
    const isPopped = hasPushed && cell !== null && !(newest && sameCell(cell, newest));
    return isPopped ? { current: newest, leaving: cell } : { current: cell, leaving: null };
  }
  if (binding.cell !== undefined) {
    const callee = [...reader.frames()].find(({ depth }) => depth === frame.depth + 1);
    const { scope } = (callee && reader.callSiteOf(callee)) ?? point;
    const isInScope = scope.variables().some(({ name }) => name === binding.cell);
    return { current: isInScope ? bound.cellOf(frame) : null, leaving: null };
  }
  const isQueue = frontier?.binding.start !== undefined;
  return {
    current: isQueue ? frontier.slot(frontier.firstSlot - 1) : bound.newestCell(),
    leaving: null,
  };
}

/** The neighbour under test. `isAccepted` is null until the test has returned. */
export function testedAt(
  search: Search,
  step: number,
): { cell: Cell; isAccepted: boolean | null } | null {
  const { recording, bound } = search;
  const test = search.testAt(step);
  if (test) return test;
  const reader = recording.at(step);
  for (const frame of bound.isSearching ? reader.frames() : []) {
    if (frame.code === bound.root.code) break;
    const cell = frame.code === bound.test ? bound.testedBy(frame) : null;
    if (cell) return { cell, isAccepted: null };
  }
  return null;
}

/** The mark that the cell had when the innermost call of the search was entered. */
export function markBeforeCall(
  { recording, bound }: Search,
  step: number,
  cell: Cell,
): number | null {
  recording.at(step);
  const frame = bound.searchFrame();
  if (!frame) return null;
  recording.at(frame.entered);
  return bound.markAt(cell);
}
