import { sameCell, type Cell } from "@mazestep/core";
import { finish, following, latest, rangeOf, sizeOf } from "@mazestep/recorder";
import { itemsPath } from "../memory/list";
import { cellAt, countOf, neighboursOf } from "../model/cells";
import { Ground, isRoute } from "../model/ground";
import type { Scene } from "../scene/scene";
import { groundAt, markIn } from "../scene/tiles";
import { movedCell } from "../search/moved";
import type { Search } from "../search/search";
import { isAmong, isOnlyChange, marksCountUp, passedExit, previousMove } from "./evidence";
import { savedAs } from "./saves";
import type { Gain, Harm } from "./story";

/** What has become of a cell's mark since the move before. */
interface Marking {
  readonly mark: number | null;
  readonly previousMark: number | null;
  readonly isWritten: boolean;
}

/** Null unless the frontier gained just one cell. */
export function gainStory(search: Search, step: number, scene: Scene): Gain | null {
  const { cells } = scene.frontier;
  const cell = movedCell(search, step);
  const since = previousMove(search, step);
  if (!cell || !(countOf(cells) === 1 || isOnlyChange(search, step, cells, cell))) return null;
  const from = isRoute(scene) ? cellAt(cells, -2) : scene.current;
  const marking = markingOf(search, [since, step], scene, cell);
  return {
    kind: "gain",
    reason: reasonFor(search, scene, cell, from, marking),
    cell,
    mark: marking.mark,
    previousMark: marking.previousMark,
    from,
    length: countOf(cells),
    arrival:
      scene.rule !== "carve" && isAmong(scene.exits, cell) ? arrival(search, step, scene) : null,
    passed: from && passedExit(search, step - 1, scene, [from, cell]),
    harm: harmDone(search, [since, step], scene, cell),
  };
}

function markingOf(
  search: Search,
  [since, step]: readonly [number, number],
  scene: Scene,
  cell: Cell,
): Marking {
  const { recording, bound } = search;
  const { terrain, opening } = search.episodeAt(step);
  const before = search.markAt(since, cell);
  const wasVisited =
    since > opening && recording.read(since, () => terrain.groundAt(cell)) === Ground.visited;
  const mark = markIn(scene, cell);
  // A tie writes the same mark again, so we ask when it was last written. That is known only for a
  // whole word, so it cannot be asked of smaller marks.
  const datum = recording.read(step, () => bound.cellData(cell)).at(-1);
  const isRewritten =
    datum !== undefined &&
    sizeOf(datum.type) >= 4 &&
    recording.lastWrite([rangeOf(datum)], step) > since;
  return {
    mark,
    previousMark: wasVisited ? before : null,
    isWritten: groundAt(scene, cell) === Ground.visited && (mark !== before || isRewritten),
  };
}

function reasonFor(
  search: Search,
  scene: Scene,
  cell: Cell,
  from: Cell | null,
  { mark, previousMark, isWritten }: Marking,
): Gain["reason"] {
  const { rule, frontier, entry } = scene;
  if (!frontier.list) return !from ? "first-call" : countOf(scene.cycle) > 0 ? "cycle" : "call";
  if (rule === "carve") return candidateReason(scene, cell, from);
  if (rule === "worklist") return "listed";
  if (rule === "wavefront") return isWritten && marksCountUp(search) ? "queued" : "listed";
  if (!isWritten || mark === null) return "stacked";
  if (rule !== "rising-marks") return "pushed";
  if (!from) return sameCell(cell, entry) ? "entry" : "marked";
  if (markIn(scene, from) !== mark - 1) return "marked";
  if (previousMark === null || mark > previousMark) return "new";
  if (!marksCountUp(search)) return "marked";
  return mark === previousMark ? "tie" : "lowered";
}

function candidateReason(scene: Scene, cell: Cell, from: Cell | null): Gain["reason"] {
  const { grid, wall, entry, frontier } = scene;
  const isAlone = countOf(frontier.cells) === 1 && sameCell(cell, entry);
  if (isAlone && grid.every((value) => value === wall)) return "first-candidate";
  const isBesideOpening =
    from !== null && isAmong(neighboursOf(from), cell) && groundAt(scene, from) !== Ground.wall;
  return isBesideOpening && groundAt(scene, cell) === Ground.wall ? "candidate" : "listed";
}

function arrival(search: Search, step: number, scene: Scene): Gain["arrival"] {
  if (scene.rule !== "rising-marks" || !scene.answer.list) return "exit";
  const saved = countOf(scene.answer.cells);
  if (saved > 0) return countOf(scene.frontier.cells) < saved ? "exit-shorter" : "exit-longer";
  const save = following(search.saves, step);
  const isSavedNext = save && save.step < (following(search.moves, step)?.step ?? Infinity);
  const isFirst = finish(search.exits.upTo(step)).count === 1;
  const how = isSavedNext && isFirst ? savedAs(search, save.step) : null;
  return how === "copy" || how === "alias" ? "exit-first" : "exit";
}

function harmDone(
  { recording, bound, saves }: Search,
  [previous, step]: readonly [number, number],
  { answer, frontier, exits }: Scene,
  cell: Cell,
): Harm | null {
  if (!bound.pointing || countOf(answer.cells) === 0) return null;
  const { answer: list, frontier: pushedTo } = bound.pointing;
  const since = Math.max(previous, latest(saves, step)?.step ?? 0);
  const [block, frontierBlock] = recording.read(step, () => [list.block, pushedTo.block]);
  const heap = block?.heap;
  if (!heap) return null;
  if (heap.freed) {
    const isMoved = heap.freed.step > since && heap.movedTo === frontierBlock?.id;
    return isMoved ? { kind: "stranded" } : null;
  }
  const index = countOf(frontier.cells) - 1;
  const [now, was] = [step, since].map((at) => recording.read(at, () => list.cell(index)));
  if (!answer.isJoined || !was || !now || !sameCell(now, cell) || sameCell(was, now)) return null;
  const slot = `${itemsPath(list.binding)}[${list.firstSlot + index}]`;
  return { kind: "overwrote", slot, was, wasExit: isAmong(exits, was) };
}
