import { finish, type Work } from "@mazestep/recorder";
import type { Bound } from "../binding/bound";
import { Terrain } from "../binding/grids/terrain";
import { Unbound } from "../binding/scope";
import { firstMove, type FirstMove } from "./first-move";

/** One outermost call of the search. A program may make several, each on a maze of its own. */
export interface Episode {
  readonly call: number;
  /** Where it is first shown: at the call or, if that first makes the maze, before its first move. */
  readonly opening: number;
  readonly first: FirstMove;
  readonly terrain: Terrain;
}

/** Between its call and its first move, a search may mark this many cells of a finished maze. */
const EARLY_MARKS = 2;

/** Null if that call makes no move by `limit`. Throws `Unbound`. */
export function* episodeOf(bound: Bound, call: number, limit?: number): Work<Episode | null> {
  const { recording, reader, grids } = bound;
  if (bound.isDeclared) {
    recording.at(call);
    const first = { step: call, lengthBefore: bound.frontier?.length ?? 0, cells: [] };
    return {
      call,
      opening: call,
      first,
      terrain: new Terrain(reader, grids, bound.ends(null), []),
    };
  }
  const first = yield* firstMove(recording, bound, call, limit);
  if (!first) return null;

  recording.at(first.step);
  const terrain = new Terrain(reader, grids, bound.ends(first.cells[0] ?? null), first.cells);
  const helper = [...reader.frames()].find(({ depth }) => depth === bound.root.depth + 1);
  recording.at(call);
  const values = grids.values(terrain.maze);
  const changes = values.reduce((sum, value, i) => sum + Number(value !== terrain.found[i]), 0);
  const opening = changes <= EARLY_MARKS ? call : (helper?.entered ?? first.step) - 1;
  return { call, opening: Math.max(call, opening), first, terrain };
}

/** As `episodeOf`, within what has been recorded. Null too if its maze is no longer there. */
export function laterEpisode(bound: Bound, call: number): Episode | null {
  try {
    return finish(episodeOf(bound, call, bound.recording.length));
  } catch (error) {
    if (error instanceof Unbound) return null;
    throw error;
  }
}
