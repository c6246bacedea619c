import { isExit, sameCell, type Cell } from "@mazestep/core";
import { cellAt, countOf } from "../cells";
import type { Scene } from "../picture/scene";
import { markBeforeCall, testOf } from "../picture/whereabouts";
import { headingOf, neighboursOf, orderOf } from "../search/directions";
import { movedCell, nextGain } from "../search/moved";
import { isEvent, isGain, latest, type Search, type Test } from "../search/search";
import { Ground, groundAt, isRoute, markIn } from "../tiles";
import type { Gain, Loss, PassedExit, Saved, Tested, TryStory } from "./story";

/** Null unless the step is a try, or the opening. */
export function tryStory(search: Search, step: number, scene: Scene): TryStory | null {
  const move = latest(search.moves, step);
  if (step === search.opening) {
    return {
      kind: "opening",
      function: search.bound.root.code.name,
      cell: scene.current ?? scene.entry,
    };
  }
  if (isEvent(search.ends, step)) return { kind: "search-ended" };
  if (move?.step === step) {
    const previous = latest(search.moves, step - 1);
    return isGain(search, step)
      ? gain(search, step, scene, previous?.step ?? search.opening)
      : loss(search, step, scene);
  }
  if (isEvent(search.saves, step)) return saved(search, step, scene);
  const test = testOf(search, step);
  return test && tested(search, test, scene);
}

const GROUNDS = {
  [Ground.open]: "open",
  [Ground.wall]: "wall",
  [Ground.visited]: "visited",
} as const;

function gain(search: Search, step: number, scene: Scene, previousMove: number): Gain | null {
  const { cells } = scene.frontier;
  const cell = movedCell(search, step);
  if (!cell) return null;
  const from = isRoute(scene) ? cellAt(cells, -2) : scene.current;
  const lost =
    isRoute(scene) && !isGain(search, previousMove) && isEvent(search.moves, previousMove);
  const taken = lost ? movedCell(search, previousMove) : null;
  const before = search.bound.isRecursive ? markBeforeCall(search, step, cell) : null;
  return {
    kind: "gain",
    cell,
    mark: markIn(scene, cell),
    previousMark: before === scene.open || before === scene.wall ? null : before,
    from,
    length: countOf(cells),
    isExit: isExit(search.maze, cell),
    isPutBack: taken !== null && sameCell(taken, cell),
    passed: from && passedExit(search, from, cell),
    harm: harmDone(search, scene, previousMove),
  };
}

function harmDone({ recording, bound }: Search, scene: Scene, previousMove: number): Gain["harm"] {
  const { answer } = scene;
  const list = bound.pointing?.answer;
  if (!list || countOf(answer.cells) === 0) return null;
  recording.at(previousMove);
  if (answer.isDangling) return list.isDangling ? null : { kind: "stranded" };
  const slot = countOf(scene.frontier.cells) - 1;
  const [was, now] = [list.slot(slot), cellAt(answer.cells, slot)];
  const block = list.block?.heap?.serial;
  if (!answer.isJoined || !was || !now || sameCell(was, now) || block === undefined) return null;
  return { kind: "overwrote", slot, was, block };
}

function loss(search: Search, step: number, scene: Scene): Loss | null {
  const cell = scene.rule === "carve" ? scene.current : movedCell(search, step);
  if (!cell) return null;
  const isShut = neighboursOf(cell).every((each) => groundAt(scene, each) !== Ground.open);
  const isDeadEnd = isGain(search, step - 1) && (isShut || search.bound.isDeclared);
  const next = isRoute(scene) && !search.bound.isRecursive ? nextGain(search, step) : null;

  const parent = isRoute(scene) ? cellAt(scene.frontier.cells, -1) : null;
  const order = orderOf(search);
  const index = parent
    ? order.findIndex((heading) => sameCell(heading, headingOf(parent, cell)))
    : -1;
  const resumes = parent && { cell: parent, next: order[index + 1] ?? null };
  return {
    kind: "loss",
    cell,
    mark: markIn(scene, cell),
    isDeadEnd,
    willBePutBack: next !== null && sameCell(next.cell, cell),
    resumes,
  };
}

function tested(search: Search, { cell, isAccepted }: Test, scene: Scene): Tested {
  const from = scene.current;
  const isOpen = (each: Cell): boolean => (groundAt(scene, each) ?? Ground.wall) !== Ground.wall;
  const ground = groundAt(scene, cell);
  return {
    kind: "tested",
    cell,
    from,
    isAccepted,
    mark: markIn(scene, cell),
    fromMark: from && markIn(scene, from),
    ground: ground === null ? "outside" : GROUNDS[ground],
    openNeighbours: neighboursOf(cell).filter(isOpen).length,
    passed: from && isAccepted ? passedExit(search, from, cell) : null,
    function: search.bound.binding.test ?? search.bound.binding.search,
  };
}

function passedExit(search: Search, from: Cell, to: Cell): PassedExit | null {
  const { maze } = search;
  const order = orderOf(search);
  const taken = order.findIndex((heading) => sameCell(heading, headingOf(from, to)));
  if (taken < 0 || isExit(maze, to) || isExit(maze, from)) return null;
  for (const heading of order.slice(taken + 1)) {
    const exit: Cell = [from[0] + heading[0], from[1] + heading[1]];
    if (isExit(maze, exit)) return { exit, heading };
  }
  return null;
}

function saved(search: Search, step: number, scene: Scene): Saved {
  const last = cellAt(scene.answer.cells, -1);
  search.recording.at(step);
  const heap = search.bound.pointing?.answer.block?.heap;
  return {
    kind: "saved",
    length: countOf(scene.answer.cells),
    block: heap?.serial ?? null,
    freedBy: heap?.freed ?? null,
    last,
    lastMark: last && markIn(scene, last),
  };
}
