import { isWall, type Cell, type Maze } from "@mazestep/core";
import { momentsOf, type StepPoint } from "@mazestep/recorder";
import { Grid } from "../memory/grid-reader";
import { gridPaths, namesIn } from "../../shapes/names";
import type { Sample } from "./sample";

/** How many steps are looked at on each side of the last move. */
const STEPS = 400;

/**
 * A search may flood the whole maze, and leave it to a later line to look the exit up in a table of
 * distances or of parents. These are the cells that the first such line reads.
 */
export function cellsAskedFor({ bound, moves, ready }: Sample, maze: Maze): Cell[] {
  const { recording, scope, grids } = bound;
  const last = moves[moves.length - 1];
  if (last.length > 0) return [];
  const locators = recording.read(last.step - 1, () =>
    gridPaths(namesIn(scope), 2)
      .flatMap((path) => Grid.find(scope, path) ?? [])
      .filter((table) => table.cols() >= maze.cols && table.size().rows >= maze.rows)
      .map((table) => table.locator())
      .concat(grids.locator()),
  );
  const cellAt = (address: number): Cell | null =>
    locators.reduce<Cell | null>((cell, locate) => cell ?? locate(address), null);

  const ofSearch = new Set<StepPoint>();
  let asking: StepPoint | null = null;
  let asked: Cell[] = [];
  const from = Math.max(ready, last.step - STEPS);
  for (const { step, point, reads } of momentsOf(recording, from, last.step + STEPS)) {
    const cells = reads.map(({ address }) => cellAt(address)).filter((cell) => cell !== null);
    if (step <= last.step) ofSearch.add(point);
    else if (!asking && cells.length > 0 && !ofSearch.has(point)) [asking, asked] = [point, cells];
    // If the line goes on to read walls, it is printing the whole table, and names no exit.
    else if (point === asking && cells.some((cell) => isWall(maze, cell))) return [];
  }
  return asked;
}
