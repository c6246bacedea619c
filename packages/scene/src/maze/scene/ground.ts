import { latest } from "@mazestep/recorder";
import { Ground } from "../model/ground";
import type { Episode } from "../search/episodes";
import type { Search } from "../search/search";

/** What a scene needs where the grid's values alone do not tell walls from visited cells. */
export interface SceneTerrain {
  /** A `Ground` for each cell. */
  readonly ground: Uint8Array;
  /** Whether the grid's values are characters. */
  readonly isText: boolean;
  readonly otherWalls: readonly number[];
  readonly visited: {
    readonly name: string;
    readonly marks: Int32Array;
    readonly isText: boolean;
  } | null;
}

interface Picture {
  readonly grid: Int32Array;
  readonly terrain: SceneTerrain | null;
}

/**
 * The grid at a step. If the grid is gone by then, or holds another maze, it is shown as the search
 * left it.
 */
export function gridAt(
  search: Search,
  episode: Episode,
  step: number,
  end: number | null,
): Picture {
  const { recording, bound } = search;
  const { grids, binding } = bound;
  const { maze, found, unvisited } = episode.terrain;
  // A binding that names the entry says that no mark looks like a wall, so the values tell all.
  if (binding.entry !== undefined)
    return { grid: recording.read(step, () => grids.values(maze)), terrain: null };

  const valuesAt = (at: number): Int32Array | null =>
    recording.read(at, () => grids.grid.datum([maze.rows - 1, 0]) && grids.values(maze));
  const lastMove = end === null ? step : (latest(search.moves, end)?.step ?? step);
  const hasSameWalls = (values: Int32Array): boolean =>
    values.every((value, i) => Number(grids.isWall(value)) === maze.walls[i]);
  const isEarly = step < episode.opening;
  const isLive = !isEarly || grids.grid.reference.frame === null;
  let grid = isLive ? valuesAt(step) : null;
  if (end !== null && !(grid && hasSameWalls(grid))) grid = valuesAt(end) ?? valuesAt(lastMove);
  grid ??= found;

  // Until the first move, the visited array may hold anything.
  let visited: SceneTerrain["visited"] = null;
  const marked = grids.visited;
  if (marked) {
    const at = recording.read(step, () => marked.datum(maze.entry)) ? step : lastMove;
    const marks = recording.read(at, () => marked.values(maze, unvisited));
    if (step < episode.first.step) marks.fill(unvisited);
    visited = { name: marked.path, marks, isText: marked.isText };
  }
  const ground = isEarly
    ? Uint8Array.from(grid, (value) => (grids.isWall(value) ? Ground.wall : Ground.open))
    : episode.terrain.ground(grid, visited?.marks ?? null);
  const otherWalls = binding.otherWalls ?? [];
  return { grid, terrain: { ground, isText: grids.grid.isText, otherWalls, visited } };
}
