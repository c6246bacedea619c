import { isExit, isWall, sameCell, type Cell, type Maze } from "@mazestep/core";
import { endOfCall, INTERVAL, type Work } from "@mazestep/recorder";
import type { List } from "../memory/list";
import type { Walker } from "../memory/walker";
import type { AnswerBinding, CellBinding } from "../model/binding";
import { distance, unpack } from "../model/cells";
import { moveProbeOf } from "../moves/probes";
import { candidatesOf, listOf, type Candidate } from "./answer-lists";
import { asRead, isPrintedInPart, readsAfter } from "./answer-reads";
import type { Fit } from "./grids";
import type { Site } from "./site";

type Saved = Extract<AnswerBinding, { kind: "list" }>;

/** How much a list looks like the route. A wrong program's list is its answer too. */
const Likeness = {
  /** It goes from the entry to the exit, with the dead ends left in. */
  log: 1,
  /** It was filled at the exit, and is as long as the way there. */
  sameLength: 2,
  /** It lacks only its first or its last cell. */
  nearlyWhole: 3,
  whole: 4,
} as const;

interface Sighting {
  readonly candidate: Candidate;
  readonly likeness: number;
  /**
   * How often the list's counter was written. If a loop's counter fits the list too, it is written
   * more often.
   */
  readonly fills: number;
  readonly save: string | undefined;
  readonly isExitFirst: boolean;
}

/** How long the search's end is waited for. */
const PATIENCE = 256 * INTERVAL;

const LEAST_CELLS = 3;

/** A list other than the frontier that comes to hold the route, with the names that read it. */
export function* savedRoute(
  site: Site,
  { walk }: Fit,
  maze: Maze,
): Work<({ answer: Saved } & CellBinding) | null> {
  const { recording } = site;
  const candidates = candidatesOf(site, walk, maze);
  const walker = site.walker(walk.names, walk.width);
  if (!walker || candidates.length === 0) return null;
  const last = yield* lastStepOf(site);
  const moves = recording.track({ ...moveProbeOf(recording, walker, walk.first), to: last });

  const sightings: Sighting[] = [];
  for (const candidate of candidates) {
    const list = listOf(site, candidate);
    if (!list) continue;
    const fills = recording.track({
      writes: recording.read(walk.first.step, () => list.counters()),
      from: walk.first.step,
      to: last,
      measure: () => (list.length > 0 ? 0 : null),
    });
    const fill = yield* fills.find(walk.first.step, 1);
    if (!fill) continue;
    yield* moves.talliesUpTo(fill.step);
    const settled = Math.min(last, ((yield* moves.find(fill.step, 1))?.step ?? Infinity) - 1);
    // A route that shares the frontier's memory is whole only as it is saved.
    for (const step of [fill.step, settled, last]) {
      const top = recording.read(step, (reader) => reader.top);
      const seen = recording.read(step, () =>
        likenessOf(list, maze, walk.order === "route" ? walker : null),
      );
      const save = step === fill.step && top?.code !== site.call.code ? top?.code.name : undefined;
      if (seen)
        sightings.push({ ...seen, candidate, save, fills: (yield* fills.upTo(last)).count });
      if (seen?.likeness === Likeness.whole) break;
    }
  }
  if (sightings.length === 0) return null;

  yield* moves.talliesUpTo(last);
  const lastMove = (yield* moves.find(last + 1, -1))?.step ?? last;
  const reads = readsAfter(recording, lastMove);
  const [best] = sightings
    .map((each) => ({ ...each, ...asRead(site, each.candidate, reads, last) }))
    .filter(({ isRead, likeness }) => isRead || likeness === Likeness.whole)
    .sort(
      (a, b) =>
        Number(b.isRead) - Number(a.isRead) ||
        Number(b.isReadThrough) - Number(a.isReadThrough) ||
        b.likeness - a.likeness ||
        a.fills - b.fills,
    );
  if (!best || (!best.isRead && best.candidate.isBounded)) return null;
  const { candidate } = best;
  const isRead = best.isRead && !isPrintedInPart(site, candidate, [lastMove, last]);
  const { list, width, names } = candidate;
  const { save, isExitFirst } = best;
  return {
    ...names,
    answer: {
      kind: "list",
      list,
      ...(width !== undefined && { width }),
      ...(save !== undefined && best.likeness === Likeness.whole && { save }),
      ...(isExitFirst && { isExitFirst }),
      ...(!isRead && { isUnread: true }),
    },
  };
}

/** The last step of the call. For a very long call, the step at which we give up waiting. */
function* lastStepOf({ recording, call }: Site): Work<number> {
  for (let { step } = call; ; step = recording.length, recording.advance()) {
    const end = yield* endOfCall(recording, step, call.depth);
    if (end !== null) return end - 1;
    if (recording.ending || recording.length > call.step + PATIENCE) return recording.length;
    yield;
  }
}

/**
 * How much the list looks like the route. `walker` is given only if its frontier is the route so
 * far.
 */
function likenessOf(
  list: List,
  maze: Maze,
  walker: Walker | null,
): Pick<Sighting, "likeness" | "isExitFirst"> | null {
  const cells = unpack(list.cells());
  if (cells.length < LEAST_CELLS || cells.length !== list.length) return null;
  const isExitFirst =
    distance(cells[0], maze.entry) > distance(cells[cells.length - 1], maze.entry);
  if (isExitFirst) cells.reverse();
  const [start, end] = [distance(cells[0], maze.entry), gapTo(maze, cells[cells.length - 1])];
  const isJoined = cells
    .slice(1)
    .every((cell, i) => distance(cell, cells[i]) === 1 && !isWall(maze, cell));
  if (isJoined && start + end === 0) return { likeness: Likeness.whole, isExitFirst };
  if (isJoined && Math.max(start, end) === 1 && maze.exits.length > 0)
    return { likeness: Likeness.nearlyWhole, isExitFirst };
  if (!walker || maze.exits.length === 0) return null;

  const way = unpack(walker.frontierCells());
  const shared = cells.filter((cell, i) => i < way.length && sameCell(cell, way[i])).length;
  const isAtExit = way.length > 0 && isExit(maze, way[way.length - 1]);
  if (isAtExit && Math.abs(cells.length - way.length) <= 1 && shared > 0)
    return { likeness: Likeness.sameLength + shared / (way.length + 1), isExitFirst };
  return start + end === 0 ? { likeness: Likeness.log, isExitFirst } : null;
}

/** Any cell will do where no exit is known. */
function gapTo({ exits }: Maze, cell: Cell): number {
  return exits.length === 0 ? 0 : Math.min(...exits.map((exit) => distance(exit, cell)));
}
