import { isExit, type Cell } from "@mazestep/core";
import { finish } from "@mazestep/recorder";
import { NO_CELLS, pack, unpack, type Cells } from "../cells";
import { distance } from "../search/look-ups";
import { frontierAt } from "../search/moved";
import { following, isGain, latest, type Search } from "../search/search";
import { isRoute } from "../tiles";
import { traced } from "./traced";
import { whereabouts } from "./whereabouts";

/** The shortest way by which the search has come to an exit by this step, entry first. */
export function reachedRoute(search: Search, step: number, hasEnded: boolean): Cells {
  const episode = search.episodeAt(step);
  const isRouteHeld = isRoute(search.bound.binding);
  const arrival = following(search.exits, episode.call - 1);
  if (arrival && arrival.step <= step) {
    // A loop that pushes before it tests for the exit ends with cells beyond it, and prints those too.
    const left =
      hasEnded && search.bound.binding.rule === "explicit-stack"
        ? leftOnStack(search, step)
        : NO_CELLS;
    if (unpack(left).some((cell) => isExit(episode.terrain.maze, cell))) return left;
    return isRouteHeld
      ? frontierAt(search, shortestArrival(search, arrival.step, step))
      : traced(search, episode, arrival.step);
  }
  if (!hasEnded) return NO_CELLS;

  // Many searches stop as soon as they see the exit, and never add it.
  let move = latest(search.moves, step);
  while (isRouteHeld && move && !isGain(search, move.step))
    move = latest(search.moves, move.step - 1);
  if (!move) return NO_CELLS;
  const route = unpack(isRouteHeld ? frontierAt(search, move.step) : NO_CELLS);
  const { current } = whereabouts(
    search,
    isRouteHeld && search.bound.isRecursive ? move.step : step - 1,
  );
  const { maze } = episode.terrain;
  const isBeside = (a: Cell | undefined, b: Cell): boolean =>
    a !== undefined && distance(a, b) === 1;
  if (!isRouteHeld && current) route.push(...unpack(traced(search, episode, step, current)));
  else if (current && isBeside(route.at(-1), current) && search.bound.cellParts.length > 0)
    route.push(current);
  const last = route.at(-1);
  if (last && isExit(maze, last)) return pack(route);
  const exit = maze.exits.find((each) => isBeside(last, each));
  const isWalled =
    exit && last && exit[0] !== last[0] && exit[1] !== last[1] && !hasDiagonal(route);
  return exit && !isWalled ? pack([...route, exit]) : NO_CELLS;
}

function leftOnStack(search: Search, step: number): Cells {
  return frontierAt(search, latest(search.moves, step)?.step ?? step);
}

function hasDiagonal(route: readonly Cell[]): boolean {
  return route.some(([row, col], i) => i > 0 && row !== route[i - 1][0] && col !== route[i - 1][1]);
}

/** The first of the shortest. */
function shortestArrival({ exits }: Search, first: number, last: number): number {
  let best = { step: first - 1, value: Infinity };
  for (;;) {
    const shorter = finish(exits.find(best.step, 1, best.value - 1));
    if (!shorter || shorter.step > last) return best.step;
    best = shorter;
  }
}
