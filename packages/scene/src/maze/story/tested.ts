import { sameCell, type Cell } from "@mazestep/core";
import { endOfCall, finish } from "@mazestep/recorder";
import { neighboursOf } from "../model/cells";
import { Ground, isRoute } from "../model/ground";
import type { Scene } from "../scene/scene";
import { groundAt, markIn } from "../scene/tiles";
import { nextGain } from "../search/moved";
import type { Search, Test } from "../search/search";
import { getsMark, goesOnFrom, holds, marksCountUp, nextTry, passedExit } from "./evidence";
import type { Tested } from "./story";

/** Null for a call that was taken to be blocked, and goes on all the same. */
export function testedStory(search: Search, test: Test, scene: Scene): Tested | null {
  const { step, cell, isAccepted } = test;
  if (isUnguarded(search, test)) return null;
  const from = scene.current;
  const offer = offerTo(search, test, scene);
  const isOpen = (each: Cell): boolean => (groundAt(scene, each) ?? Ground.wall) !== Ground.wall;
  const reason =
    scene.rule === "carve" ? carvingReason(search, test) : reasonFor(search, test, scene, offer);
  return {
    kind: "tested",
    reason: reason ?? answerAlone(search, isAccepted),
    cell,
    from,
    isAccepted,
    mark: markIn(scene, cell),
    offer,
    openNeighbours: neighboursOf(cell).filter(isOpen).length,
    passed: from && isAccepted ? passedExit(search, step, scene, [from, cell]) : null,
    goesOn: search.bound.test && goesOnFrom(scene, from),
    function: search.bound.test?.name ?? null,
  };
}

function isUnguarded(search: Search, { step, cell }: Test): boolean {
  const { recording, bound } = search;
  const top = recording.read(step, (reader) => reader.top);
  if (top?.code !== bound.root.code || top.entered !== step) return false;
  const end = finish(endOfCall(recording, step, top.depth));
  if (end === null || nextTry(search, step) < end) return true;
  return search.markAt(step, cell) !== search.markAt(end, cell);
}

function answerAlone({ bound }: Search, isAccepted: boolean): Tested["reason"] {
  if (bound.test) return isAccepted ? "accepted" : "refused";
  return isAccepted ? "entered" : "not-entered";
}

function offerTo(search: Search, { step, cell }: Test, scene: Scene): number | null {
  const { rule, current } = scene;
  const isCompared = rule === "rising-marks" || rule === "wavefront";
  const fromMark = current && markIn(scene, current);
  if (!isCompared || fromMark === null || groundAt(scene, cell) !== Ground.visited) return null;
  const gain = nextGain(search, step);
  const isBelied =
    gain && sameCell(gain.cell, cell) && !getsMark(search, gain.step, cell, fromMark + 1);
  return marksCountUp(search) && !isBelied ? fromMark + 1 : null;
}

/** Whether the search does as its test function has said. */
function isHeeded(search: Search, { step, cell, isAccepted }: Test): boolean {
  if (!search.bound.test) return true;
  const gain = nextGain(search, step);
  return isAccepted === (gain?.step === nextTry(search, step) && sameCell(gain.cell, cell));
}

/** Null where the program does not do what its rule would. */
function reasonFor(
  search: Search,
  test: Test,
  scene: Scene,
  offer: number | null,
): Tested["reason"] | null {
  const { cell, isAccepted } = test;
  if (!isHeeded(search, test)) return null;
  const [ground, mark] = [groundAt(scene, cell), markIn(scene, cell)];
  if (ground === null || mark === null) return isAccepted ? null : "outside";
  if (ground === Ground.wall) return isAccepted ? null : "wall";
  if (ground === Ground.open) {
    if (!isAccepted) return null;
    if (scene.rule === "wavefront") return "unreached";
    return isRoute(scene) && holds(scene.frontier.cells, cell) ? "unmarked" : "unvisited";
  }
  if (scene.rule !== "rising-marks") {
    if (isAccepted) return null;
    return offer === null ? "visited" : "reached";
  }
  if (offer === null) return null;
  if (mark === offer) return isAccepted ? "tie" : "tie-refused";
  if (mark > offer) return isAccepted ? "shorter" : null;
  return isAccepted ? null : "longer";
}

/** A generator's test opens the wall itself, so what became of the wall is read from the grid. */
function carvingReason(search: Search, { step, cell }: Test): Tested["reason"] | null {
  const called = search.recording.read(step - 1, ({ top }) => top?.entered ?? step);
  const [was, is] = [called, step].map((at) => search.markAt(at, cell));
  const { wall } = search.bound.binding;
  if (was !== wall) return null;
  return is === wall ? "kept" : "opened";
}
