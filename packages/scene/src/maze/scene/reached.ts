import { isExit, sameCell, type Cell } from "@mazestep/core";
import { finish, following, latest, type Track } from "@mazestep/recorder";
import { distance, pack, touches, unpack, type Cells } from "../model/cells";
import { isRoute } from "../model/ground";
import type { Episode } from "../search/episodes";
import { frontierAt, isGain } from "../search/moved";
import type { Search } from "../search/search";
import { whereabouts } from "../search/whereabouts";
import { acceptanceOf } from "./acceptance";
import { standsOf, wayTo, type Footprint } from "./footprints";

/** A way that the search has gone, entry first. */
export interface Way {
  readonly cells: Cells;
  /** The move that came to an exit by it. Null for a stack that was left short of one. */
  readonly arrival: number | null;
}

/** A time at which the search stood close to an exit. */
interface Approach {
  readonly footprint: Footprint;
  readonly exit: Cell;
  readonly steps: [from: number, to: number];
}

/** Only this many approaches are examined, the shortest ones. */
const MAX_APPROACHES = 32;

/** Tracing replays the whole search, and each step after an arrival asks for the same way. */
const traces = new WeakMap<Episode, { until: number; way: Way | null }>();

/** The shortest way by which the search has come to an exit by this step. Null if there is none. */
export function reachedWay(search: Search, step: number, hasEnded: boolean): Way | null {
  const episode = search.episodeAt(step);
  const { binding } = search.bound;
  const arrivals = search.arrivalsIn(episode);
  const first = following(arrivals, episode.opening - 1)?.step ?? Infinity;
  const traced = (until: number, trace: () => Way | null): Way | null => {
    const known = traces.get(episode);
    const way = known?.until === until ? known.way : trace();
    traces.set(episode, { until, way });
    return way;
  };
  const left = hasEnded && isRoute(binding) && binding.frontier ? leftOver(search, step) : [];
  if (first > step) {
    const sighted = hasEnded ? traced(step, () => sightedWay(search, episode, step)) : null;
    return sighted ?? (left.length > 1 ? fromEntry(episode, left, null) : null);
  }
  if (!isRoute(binding)) return traced(first, () => gainedWay(search, episode, first));

  // A loop that pushes before it tests for the exit ends with cells beyond it, and prints those too.
  const isBeyond = left.some((cell) => isExit(episode.terrain.maze, cell));
  if (isBeyond && binding.rule === "explicit-stack") return fromEntry(episode, left, first);
  const arrival = shortestArrival(arrivals, first, step);
  const cells = unpack(frontierAt(search, arrival));
  const isRefused = isTurnedAway(search, episode, arrival, cells[cells.length - 1]);
  return isRefused ? null : fromEntry(episode, cells, arrival);
}

function leftOver(search: Search, step: number): Cell[] {
  return unpack(frontierAt(search, latest(search.moves, step)?.step ?? step));
}

/** Some stacks never hold the entry. */
function fromEntry({ terrain: { maze } }: Episode, cells: Cell[], arrival: number | null): Way {
  const lacksEntry = cells.length > 0 && distance(maze.entry, cells[0]) === 1;
  return { cells: pack(lacksEntry ? [maze.entry, ...cells] : cells), arrival };
}

/** The earliest arrival among those with the shortest route. */
function shortestArrival(arrivals: Track, first: number, last: number): number {
  let best = { step: first - 1, value: Infinity };
  for (;;) {
    const shorter = finish(arrivals.find(best.step, 1, best.value - 1));
    if (!shorter || shorter.step > last) return best.step;
    best = shorter;
  }
}

/** A recursion that is called for any neighbour may refuse the exit as it refuses a wall. */
function isTurnedAway(search: Search, episode: Episode, arrival: number, exit: Cell): boolean {
  const { isGuarded, frontier } = search.bound.binding;
  const next = isGuarded && !frontier ? following(search.moves, arrival) : null;
  if (!next || isGain(search, next.step)) return false;
  return acceptanceOf(search, episode, exit, [arrival, next.step - 1]) === null;
}

function gainedWay(search: Search, episode: Episode, arrival: number): Way | null {
  let last: Footprint | null = null;
  for (const { newest } of standsOf(search, episode, arrival)) last = newest;
  const cells = last ? wayTo(last) : [];
  const isWhole = cells.length > 0 && sameCell(cells[0], episode.terrain.maze.entry);
  return isWhole ? { cells: pack(cells), arrival } : null;
}

/**
 * The way to an exit that the search only saw. Many searches stop beside the exit, and never add
 * it.
 */
function sightedWay(search: Search, episode: Episode, end: number): Way | null {
  const { binding, isRecursive, cellParts } = search.bound;
  // Some programs push a cell only as they leave it, so the search stands one cell beyond the top.
  const isAhead = isRoute(binding) && !isRecursive && cellParts.length > 0;
  for (const { footprint, exit, steps } of approachesOf(search, episode, end, isAhead ? 2 : 1)) {
    const step = acceptanceOf(search, episode, exit, steps);
    if (step === null) continue;
    const cells = wayTo(footprint);
    const current = isAhead ? whereabouts(search, step).current : null;
    const isStepOn = current && touches(footprint.cell, current, binding.hasDiagonals);
    if (isStepOn && !sameCell(current, exit)) cells.push(current);
    const isWhole =
      sameCell(cells[0], episode.terrain.maze.entry) &&
      touches(cells[cells.length - 1], exit, binding.hasDiagonals);
    if (isWhole) return { cells: pack([...cells, exit]), arrival: steps[0] };
  }
  return null;
}

/** The shortest first. */
function approachesOf(search: Search, episode: Episode, end: number, reach: number): Approach[] {
  const { exits } = episode.terrain.maze;
  const approaches: Approach[] = [];
  let open: Approach[] = [];
  for (const { move, on } of exits.length > 0 ? standsOf(search, episode, end) : []) {
    for (const { steps } of open) steps[1] = move.step;
    open = on.flatMap((footprint) =>
      exits
        .filter((exit) => distance(exit, footprint.cell) <= reach)
        .map((exit): Approach => ({ footprint, exit, steps: [move.step, end] })),
    );
    if (open.length === 0) continue;
    approaches.push(...open);
    approaches.sort((a, b) => a.footprint.length - b.footprint.length).splice(MAX_APPROACHES);
  }
  return approaches;
}
