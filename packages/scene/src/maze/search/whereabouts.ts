import { sameCell, type Cell } from "@mazestep/core";
import { following, latest, type Frame } from "@mazestep/recorder";
import { distance } from "../model/cells";
import { Ground } from "../model/ground";
import { isBlockedCall } from "../moves/probes";
import { cellsRead } from "./look-ups";
import { movedCell, nextGain, takenCell } from "./moved";
import { isGain, type Search, type Test } from "./search";

/** Where the search stands. */
export interface Whereabouts {
  readonly current: Cell | null;
  /** Popped from the frontier, while its call has yet to return. */
  readonly leaving: Cell | null;
}

export function whereabouts(search: Search, step: number): Whereabouts {
  const { recording, bound } = search;
  const move = latest(search.moves, step);
  const blocked = blockedCall(search, step);
  recording.at(step);
  const frame = step < search.opening ? null : bound.searchFrame();
  if (!frame) return { current: null, leaving: null };
  if (!bound.isRecursive) return { current: currentOfLoop(search, step, frame), leaving: null };

  const caller = blocked && bound.reader.callerOf(frame);
  if (caller) return { current: bound.cellOf(caller), leaving: null };
  const cell = bound.cellOf(frame);
  const newest = bound.newestCell();
  const hasPushed = move !== null && move.step > frame.entered;
  const isPopped = hasPushed && cell !== null && !(newest && sameCell(cell, newest));
  return isPopped ? { current: newest, leaving: cell } : { current: cell, leaving: null };
}

function currentOfLoop(search: Search, step: number, frame: Frame): Cell | null {
  const { recording, bound } = search;
  const { reader, binding, frontier } = bound;
  if (bound.cellParts.length > 0) {
    const { point } = recording.moment(step);
    const callee = [...reader.frames()].find(({ depth }) => depth === frame.depth + 1);
    const inScope = ((callee && reader.callSiteOf(callee)) ?? point).scope.variables();
    const isInScope = bound.cellParts.every(
      ({ variable }) => variable.storage === "static" || inScope.includes(variable),
    );
    const cell = isInScope ? bound.cellOf(frame) : null;
    if (cell || binding.rule !== "explicit-stack") return cell;
  }

  const { first } = search.episodeAt(step);
  const move = latest(search.moves, step);
  if (!move || move.step < first.step) return null;
  const hasGained = isGain(search, step);
  if (binding.rule === "wavefront" || binding.rule === "worklist") {
    // A loop may add a cell's neighbours first, and take the cell afterwards.
    const opener = following(search.moves, first.step - 1);
    const second =
      opener && first.lengthBefore === 0 ? following(search.moves, opener.step) : opener;
    const takesLast = second !== null && second.step <= step && isGain(search, second.step);
    if (!takesLast || (!hasGained && move.step === step))
      return takenCell(search, step, first.step);
    recording.at(move.step);
    return binding.rule === "wavefront" ? (frontier?.cell(0) ?? null) : bound.newestCell();
  }
  // A loop may pop a cell only to turn it to its next direction.
  const popped = hasGained ? null : movedCell(search, move.step);
  const next = popped && nextGain(search, step);
  if (next && sameCell(next.cell, popped)) return popped;
  recording.at(move.step);
  return bound.newestCell();
}

/** The cell of the innermost call of the search, if that call will return without entering it. */
function blockedCall(search: Search, step: number): Cell | null {
  const { recording, bound } = search;
  if (!bound.binding.isGuarded) return null;
  const { terrain } = search.episodeAt(step);
  recording.at(step);
  const frame = bound.searchFrame();
  if (!frame) return null;
  recording.at(frame.entered);
  return isBlockedCall(bound, terrain) ? bound.cellOf(frame) : null;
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

/** The program's answer, whichever way round it asked: what it does next. */
function willEnter(search: Search, step: number, cell: Cell, current: Cell): boolean {
  const gain = nextGain(search, step);
  if (!gain) return false;
  if (sameCell(gain.cell, cell)) return true;
  // Some stacks take the cell that is left, and not the one that is entered.
  const isLeaving = search.bound.cellParts.length > 0 && sameCell(gain.cell, current);
  const { terrain } = search.episodeAt(step);
  search.recording.at(step);
  return isLeaving && terrain.groundAt(cell) === Ground.open;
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
