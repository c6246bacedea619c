import { isExit, sameCell, type Cell, type Maze } from "@mazestep/core";
import { endOfCall, INTERVAL, type Work } from "@mazestep/recorder";
import { unpack } from "../../cells";
import { distance } from "../../search/look-ups";
import type { AnswerBinding, ListBinding } from "../binding";
import { itemsPath, pathOf, type List } from "../lists/list";
import type { Fit } from "./grids";
import { listShapes } from "./lists";
import type { Site } from "./site";
import { withColumnsFirst } from "./walk";

type Saved = Extract<AnswerBinding, { kind: "list" }>;

/** An array this short is a table of directions, and no route. */
const MAX_DIRECTIONS = 8;

const PATIENCE = 256 * INTERVAL;

const SHIFTS = [
  [0, 0],
  [0, 1],
  [1, 1],
] as const;

/** A list other than the frontier that comes to hold a whole route, and where that route ends. */
export function* savedRoute(
  site: Site,
  { walk }: Fit,
  maze: Maze,
): Work<{ answer: Saved; end: Cell } | null> {
  const { recording, call } = site;
  const { frontier } = walk.names;
  const counters = [frontier?.start, frontier?.end].map(
    (part) => frontier && part && pathOf(frontier, part),
  );
  const isOther = (list: ListBinding): boolean =>
    !frontier || ![itemsPath(frontier), frontier.columns].includes(itemsPath(list));
  // Nodes that lead back to their parents make a route from every cell, and none is the answer.
  const isList = ({ next }: ListBinding): boolean =>
    next === undefined || walk.order === "route" || next === frontier?.next;
  const isTable = (list: ListBinding): boolean => {
    const type = site.scope.find(itemsPath(list))?.way.type;
    return type?.kind === "array" && (type.length ?? Infinity) <= MAX_DIRECTIONS;
  };
  const lists = listShapes(recording.program, site.names)
    .map(({ list }) => list)
    .filter((list) => isOther(list) && isList(list) && !isTable(list))
    // An array that shares a counter with the frontier is one more of its columns.
    .filter((list) => list.end === undefined || !counters.includes(pathOf(list, list.end)))
    .flatMap((list) => (list.columns === undefined ? [list] : [list, withColumnsFirst(list)]))
    .flatMap((list) =>
      list.end === undefined || list.next !== undefined
        ? [list]
        : SHIFTS.map((shift) => ({ ...list, shift })),
    );

  let last: number | undefined;
  for (const binding of lists) {
    const list = site.walker({ ...walk.names, frontier: binding }, walk.width)?.frontier;
    if (!list) continue;
    last ??= yield* lastStepOf(site);
    recording.at(walk.first.step);
    const isFilled = (): number | null => (list.length > 0 ? 0 : null);
    const fills = recording.track({
      writes: list.counters(),
      from: walk.first.step,
      to: last,
      measure: isFilled,
    });
    const fill = yield* fills.find(walk.first.step, 1);
    if (!fill) continue;
    // A route that shares the frontier's memory is whole only as it is saved.
    for (const step of [fill.step, last]) {
      const { top } = recording.at(step);
      const route = wholeRoute(list, maze);
      if (!route) continue;
      const save = step === fill.step && top?.code !== call.code ? top?.code.name : undefined;
      const answer: Saved = {
        kind: "list",
        list: binding,
        ...(save !== undefined && { save }),
        ...(route.isExitFirst && { isExitFirst: true }),
      };
      return { answer, end: route.end };
    }
  }
  return null;
}

/** Of the call, or as far as is worth waiting for. */
function* lastStepOf({ recording, call }: Site): Work<number> {
  for (let { step } = call; ; step = recording.length, recording.advance()) {
    const end = yield* endOfCall(recording, step, call.depth);
    if (end !== null) return end - 1;
    if (recording.ending || recording.length > call.step + PATIENCE) return recording.length;
    yield;
  }
}

function wholeRoute(list: List, maze: Maze): { end: Cell; isExitFirst: boolean } | null {
  const cells = unpack(list.cells());
  if (cells.length < 3 || cells.length !== list.length) return null;
  const isExitFirst = !sameCell(cells[0], maze.entry);
  if (isExitFirst) cells.reverse();
  const end = cells[cells.length - 1];
  const isWhole =
    sameCell(cells[0], maze.entry) &&
    (maze.exits.length === 0 || isExit(maze, end)) &&
    cells.slice(1).every((cell, i) => distance(cell, cells[i]) === 1);
  return isWhole ? { end, isExitFirst } : null;
}
