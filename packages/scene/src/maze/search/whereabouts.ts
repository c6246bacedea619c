import { sameCell, type Cell } from "@mazestep/core";
import { following, latest, type Frame, type Reader } from "@mazestep/recorder";
import { distance } from "../model/cells";
import { Ground } from "../model/ground";
import { isBlockedCall } from "../moves/probes";
import { cellsRead } from "./look-ups";
import { isGain, movedCell, nextGain, takenCell } from "./moved";
import type { Search, Test } from "./search";

/** Where the search stands. */
export interface Whereabouts {
  /** The cell that the search is working on. */
  readonly current: Cell | null;
  /** A cell that a recursion has popped from its list, though the cell's call has not returned. */
  readonly leaving: Cell | null;
}

export function whereabouts(search: Search, step: number): Whereabouts {
  const { recording, bound } = search;
  const move = latest(search.moves, step);
  const blocked = blockedCall(search, step);
  const frame = step < search.opening ? null : searchFrameAt(search, step);
  if (!frame) return { current: null, leaving: null };
  if (!bound.isRecursive) return { current: currentOfLoop(search, step, frame), leaving: null };

  return recording.read(step, (reader) => {
    // A call for a blocked cell never enters it, so the search still stands on the caller's cell.
    const caller = blocked && reader.callerOf(frame);
    if (caller) return { current: bound.cellOf(caller), leaving: null };
    const cell = bound.cellOf(frame);
    const newest = bound.newestCell();
    const hasPushed = move !== null && move.step > frame.entered;
    const isPopped = hasPushed && cell !== null && !(newest && sameCell(cell, newest));
    return isPopped ? { current: newest, leaving: cell } : { current: cell, leaving: null };
  });
}

function searchFrameAt({ recording, bound }: Search, step: number): Frame | null {
  return recording.read(step, () => bound.searchFrame());
}

/** The current cell of a search that is a loop: from its variables, or else from its frontier. */
function currentOfLoop(search: Search, step: number, frame: Frame): Cell | null {
  const { recording, bound } = search;
  const { binding, frontier } = bound;
  if (bound.cellParts.length > 0) {
    const { point } = recording.moment(step);
    const cellInScope = (reader: Reader): Cell | null => {
      const callee = [...reader.frames()].find(({ depth }) => depth === frame.depth + 1);
      const inScope = ((callee && reader.callSiteOf(callee)) ?? point).scope.variables();
      const isInScope = bound.cellParts.every(
        ({ variable }) => variable.storage === "static" || inScope.includes(variable),
      );
      return isInScope ? bound.cellOf(frame) : null;
    };
    const cell = recording.read(step, cellInScope);
    if (cell || binding.rule !== "explicit-stack") return cell;
  }

  const { first } = search.episodeAt(step);
  const move = latest(search.moves, step);
  if (!move || move.step < first.step) return null;
  const hasGained = isGain(search, step);
  if (binding.rule === "wavefront" || binding.rule === "worklist") {
    // Most loops take a cell and then add its neighbours. Some add the neighbours first, and then
    // the current cell is still in the frontier. The move after the entry's push tells which.
    const opener = following(search.moves, first.step - 1);
    const second =
      opener && first.lengthBefore === 0 ? following(search.moves, opener.step) : opener;
    const takesLast = second !== null && second.step <= step && isGain(search, second.step);
    if (!takesLast || (!hasGained && move.step === step))
      return takenCell(search, step, first.step);
    return recording.read(move.step, () =>
      binding.rule === "wavefront" ? (frontier?.cell(0) ?? null) : bound.newestCell(),
    );
  }
  // A loop may pop a cell, change its direction and push it back. It stays on that cell meanwhile.
  const popped = hasGained ? null : movedCell(search, move.step);
  const next = popped && nextGain(search, step);
  if (next && sameCell(next.cell, popped)) return popped;
  return recording.read(move.step, () => bound.newestCell());
}

/** The cell of the innermost call of the search, if that call will return without entering it. */
function blockedCall(search: Search, step: number): Cell | null {
  const { recording, bound } = search;
  if (!bound.binding.isGuarded) return null;
  const { terrain } = search.episodeAt(step);
  const frame = searchFrameAt(search, step);
  return (
    frame &&
    recording.read(frame.entered, () =>
      isBlockedCall(bound, terrain) ? bound.cellOf(frame) : null,
    )
  );
}

/** Null unless the step decides whether a neighbour is entered. */
export function testOf(search: Search, step: number): Test | null {
  const { recording, bound } = search;
  if (bound.test) return search.testAt(step);
  const { point } = recording.moment(step);
  if (point === bound.root.code.entry) {
    const cell = blockedCall(search, step);
    return cell && { step, cell, isAccepted: false };
  }
  if (!search.testPoints.has(point)) return null;
  const cells = cellsRead(bound, step);
  const { current } = whereabouts(search, step);
  const cell = current && cells.filter((each) => distance(each, current) === 1).at(-1);
  return cell ? { step, cell, isAccepted: willEnter(search, step, cell, current) } : null;
}

/**
 * Whether a test let the cell in. A condition may ask "is it open?" or "is it blocked?", so its
 * value does not tell. The next move does.
 */
function willEnter(search: Search, step: number, cell: Cell, current: Cell): boolean {
  const gain = nextGain(search, step);
  if (!gain) return false;
  if (sameCell(gain.cell, cell)) return true;
  // Some programs push the cell that they leave, and not the one that they enter.
  const isLeaving = search.bound.cellParts.length > 0 && sameCell(gain.cell, current);
  const { terrain } = search.episodeAt(step);
  return isLeaving && search.recording.read(step, () => terrain.groundAt(cell)) === Ground.open;
}

/** The neighbour under test. `isAccepted` is null until the test has returned. */
export function testedAt(
  search: Search,
  step: number,
): { cell: Cell; isAccepted: boolean | null } | null {
  const { recording, bound } = search;
  const test = testOf(search, step);
  if (test) return test;
  const blocked = blockedCall(search, step);
  if (blocked) return { cell: blocked, isAccepted: false };
  const cell = recording.read(step, () => bound.cellUnderTest());
  return cell && { cell, isAccepted: null };
}

/** The mark that the cell had when the innermost call of the search was entered. */
export function markBeforeCall(search: Search, step: number, cell: Cell): number | null {
  const frame = searchFrameAt(search, step);
  return frame && search.markAt(frame.entered, cell);
}
