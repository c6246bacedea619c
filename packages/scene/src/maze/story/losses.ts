import { sameCell, type Cell } from "@mazestep/core";
import { endOfCall, finish, isEvent } from "@mazestep/recorder";
import { cellAt, neighboursOf, unpack } from "../model/cells";
import { Ground, isRoute } from "../model/ground";
import type { Scene } from "../scene/scene";
import { groundAt, markIn } from "../scene/tiles";
import { headingOf } from "../search/directions";
import { isGain, movedCell, nextGain } from "../search/moved";
import type { Search } from "../search/search";
import { goesOnFrom, hasTriedAll, isAmong, isOnlyChange, marksCountUp, nextTry } from "./evidence";
import type { Loss } from "./story";

type Sequel = Pick<Loss, "sequel" | "resumes">;

const NO_SEQUEL: Sequel = { sequel: null, resumes: null };

/** Null unless the frontier lost just one cell. */
export function lossStory(search: Search, step: number, scene: Scene): Loss | null {
  const cell = scene.rule === "carve" ? scene.current : movedCell(search, step);
  if (!cell || !isOnlyChange(search, step, scene.frontier.cells, cell)) return null;
  const reason = isRoute(scene)
    ? routeReason(search, step, scene, cell)
    : waitingReason(search, scene, cell);
  const { sequel, resumes } = isRoute(scene) ? sequelOf(search, step, scene, cell) : NO_SEQUEL;
  return {
    kind: "loss",
    reason,
    cell,
    mark: markIn(scene, cell),
    isExit: (scene.rule === "wavefront" || scene.rule === "worklist") && isAmong(scene.exits, cell),
    sequel: reason === "dead-end" || reason === "done" ? sequel : null,
    resumes,
    goesOn: reason === "done" ? goesOnFrom(scene, cell) : null,
  };
}

function waitingReason(search: Search, scene: Scene, cell: Cell): Loss["reason"] {
  if (scene.rule === "carve") return "picked";
  const mark = markIn(scene, cell);
  if (scene.rule !== "wavefront" || mark === null || !marksCountUp(search)) return "unlisted";
  const isLeast = unpack(scene.frontier.cells).every((each) => (markIn(scene, each) ?? 0) >= mark);
  return isLeast ? "taken" : "unlisted";
}

/**
 * Why a cell left the route. It may be no dead end: programs also pop a cell to change its
 * direction, to print it, or because the search is over.
 */
function routeReason(search: Search, step: number, scene: Scene, cell: Cell): Loss["reason"] {
  const { isRecursive, binding } = search.bound;
  const plain = scene.frontier.list ? "unlisted" : "returned";
  const next = isRecursive ? null : nextGain(search, step);
  if (next && sameCell(next.cell, cell)) return plain;
  const sides = neighboursOf(cell);
  const ways = binding.hasDiagonals ? [...sides, ...cornersOf(cell)] : sides;
  const isShut = ways.every((each) => groundAt(scene, each) !== Ground.open);
  if (isShut && isGain(search, step - 1) && !isAmong(scene.exits, cell)) return "dead-end";
  return hasTriedAll(search, step - 1, cell) ? "done" : plain;
}

function cornersOf([row, col]: Cell): Cell[] {
  return [-1, 1].flatMap((down) => [-1, 1].map((right): Cell => [row + down, col + right]));
}

function sequelOf(search: Search, step: number, scene: Scene, cell: Cell): Sequel {
  const { bound } = search;
  const parent = cellAt(scene.frontier.cells, -1);
  if (!bound.isRecursive) {
    if (!parent) return { sequel: "emptied", resumes: null };
    return { sequel: "abandoned", resumes: { cell: parent, next: null } };
  }
  if (bound.frontier && !returnsTo(search, step, cell, parent)) return NO_SEQUEL;
  if (!parent) return { sequel: "first-call", resumes: null };

  const then = nextTry(search, step);
  const test = then === Infinity ? null : search.testAt(then);
  const next = test && headingOf(parent, test.cell);
  const isLast = !test && isEvent(search.moves, then) && hasTriedAll(search, step, parent);
  return {
    sequel: next ? "resumes-next" : isLast ? "resumes-last" : "resumes",
    resumes: { cell: parent, next },
  };
}

/** Whether the call that pops this cell is the cell's own, and next returns to the parent's. */
function returnsTo(search: Search, step: number, cell: Cell, parent: Cell | null): boolean {
  const { recording, bound } = search;
  return recording.read(step, (reader) => {
    const frame = bound.searchFrame();
    const caller = frame && reader.callerOf(frame);
    if (!frame || !caller || !isAmong([cell], bound.cellOf(frame))) return false;
    const isCaller = parent
      ? isAmong([parent], bound.cellOf(caller))
      : frame.depth === bound.root.depth;
    const end = isCaller ? finish(endOfCall(recording, step, frame.depth)) : null;
    return end !== null && end <= nextTry(search, step);
  });
}
