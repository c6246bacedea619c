import { cellAt, sameCell, type Cell, type Size } from "@mazestep/core";
import { finish, rangeOf, type Recording, type StepPoint, type Work } from "@mazestep/recorder";
import type { Binding } from "../model/binding";
import type { Bound } from "../memory/bound";
import type { Grid } from "../memory/grid-reader";
import { BLANK } from "../memory/grids";
import { Terrain } from "../memory/terrain";
import { unlessUnbound } from "../../shapes/scope";
import { troddenCells } from "./entry";
import { exitsOf, type Exits } from "../exits/exits";
import { firstMove, type FirstMove } from "../moves/first-move";
import { firstMoves, type Move } from "../moves/log";

/** One search of one maze. A program may make several, each with its own size, entry and exits. */
export interface Episode {
  /** The call of the search or, in a call that reads one maze after another, where it reads this. */
  readonly call: number;
  /** Where it is first shown: at the call or, if that first makes the maze, before its first move. */
  readonly opening: number;
  readonly first: FirstMove;
  /** The step at which its maze is whole. */
  readonly ready: number;
  readonly terrain: Terrain;
  /** The exits that it was seen to look for, whatever the binding says. */
  readonly seen: Exits;
}

/** Between its call and its first move, a search may mark this many cells of a finished maze. */
const EARLY_MARKS = 2;

/** Null if the search makes no move from `call` to `limit`. Throws `Unbound`. */
export function* episodeOf(
  bound: Bound,
  call: number,
  { limit, earlier }: { limit?: number; earlier?: Episode } = {},
): Work<Episode | null> {
  const { recording, grids, binding } = bound;
  const terrainAt = (step: number, trodden: readonly Cell[]): Terrain =>
    recording.read(
      step,
      ({ live }) => new Terrain(live, grids, bound.ends(trodden[0] ?? null), trodden),
    );
  // A binding that names the entry says that the maze is ready at the call.
  if (binding.entry !== undefined) {
    const lengthBefore = recording.read(call, () => bound.frontier?.length ?? 0);
    const first = { step: call, finished: call, lengthBefore, cells: [] };
    const terrain = terrainAt(call, []);
    const seen = { cells: terrain.maze.exits, conditions: [] };
    return { call, opening: call, first, ready: call, terrain, seen };
  }
  const first = yield* firstMove(recording, bound, call, limit);
  if (!first) return null;
  const moves = yield* firstMoves(recording, bound, first);
  const ready = readyStep(recording, grids.grid, first, moves);
  const trodden = troddenCells(bound, call, first);

  const helper = recording.read(first.step, (reader) =>
    [...reader.frames()].find(({ depth }) => depth === bound.root.depth + 1),
  );
  const terrain = terrainAt(ready, trodden);
  const values = recording.read(call, () => grids.values(terrain.maze));
  const changes = values.reduce((sum, value, i) => sum + Number(value !== terrain.found[i]), 0);
  const opening = changes <= EARLY_MARKS ? call : (helper?.entered ?? first.step) - 1;

  const seen =
    moves.length > 0
      ? yield* exitsOf({ bound, ready, moves }, terrain, earlier?.seen)
      : { cells: [], conditions: [] };
  if (!holdsExits(binding, seen.cells)) terrain.maze = { ...terrain.maze, exits: seen.cells };
  return { call, opening: Math.max(call, opening), first, ready, terrain, seen };
}

/** Whether the binding's own exits hold in a search that was seen to look for these. */
function holdsExits({ exits, replacedExits }: Binding, seen: readonly Cell[]): boolean {
  const isSame = (cells: readonly Cell[]): boolean =>
    cells.length === seen.length && cells.every((cell, i) => sameCell(cell, seen[i]));
  return exits !== undefined && (!replacedExits || seen.length === 0 || isSame(replacedExits));
}

/** A loop that reads the maze may push the entry as it meets it, before it has read the rest. */
export function readyStep(
  recording: Recording,
  grid: Grid,
  first: FirstMove,
  moves: readonly Move[],
): number {
  const later = (moves.at(1)?.step ?? 0) - 1;
  if (later <= first.step) return first.step;
  const size = recording.read(later, () => grid.size());
  const [after, before] = [later, first.step].map((at) =>
    recording.read(at, () => grid.values(size, BLANK)),
  );
  const changes = before.filter((value, i) => value !== after[i]);
  return changes.length > EARLY_MARKS ? later : first.step;
}

/**
 * The line that wrote one of the maze's walls, if the search fills the maze itself. When that line
 * runs again, the next maze has begun.
 */
export function fillingPoints(bound: Bound, { call, ready, terrain }: Episode): StepPoint[] {
  const { recording, grids } = bound;
  const { maze } = terrain;
  if (ready === call) return [];
  // A border may be built only once, so the wall is one from the middle.
  const index = maze.walls.findIndex((wall, i) => wall > 0 && !isOnEdge(maze, cellAt(maze, i)));
  const wall =
    index < 0 ? null : recording.read(ready, () => grids.grid.datum(cellAt(maze, index)));
  const writes = wall && recording.track({ writes: [rangeOf(wall)], from: call, to: ready });
  const write = writes && finish(writes.find(ready + 1, -1));
  return write ? [recording.moment(write.step).point] : [];
}

function isOnEdge({ rows, cols }: Size, [row, col]: Cell): boolean {
  return row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
}

/** As `episodeOf`, within what has been recorded. Null too if its maze is no longer there. */
export function laterEpisode(bound: Bound, call: number, earlier: Episode): Episode | null {
  const limit = bound.recording.length;
  return unlessUnbound(() => finish(episodeOf(bound, call, { limit, earlier })));
}
