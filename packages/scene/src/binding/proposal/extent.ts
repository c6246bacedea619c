import type { Cell, Size } from "@mazestep/core";
import type { GridBinding, Path } from "../binding";
import type { Grid } from "../grids/grid";
import { BLANK } from "../grids/grids";
import type { Site } from "./site";
import type { Walk } from "./walk";

/** A border is this thick at most. More unused lines than that are not part of the maze. */
const BORDER = 2;

export interface Extent extends Size {
  readonly origin: number;
  readonly binding: Pick<GridBinding, "size" | "origin">;
}

/**
 * The part of an array that holds the maze, as in `int maze[100][100]` with a size that is read in.
 * A cell is in use if it was walked on, or is unlike the far corner, or was written after it.
 */
export function extentOf(site: Site, grid: Grid, values: Int32Array, walk: Walk): Extent {
  const room = grid.size();
  const { memory } = site.recording.reader.state;
  const written = (cell: Cell): number => {
    const datum = grid.datum(cell);
    return datum ? memory.lastWrite(datum.address, 1) : 0;
  };
  const corner = values[values.length - 1];
  const cleared = written([room.rows - 1, room.cols - 1]);
  const [least, most] = [
    [Infinity, Infinity],
    [0, 0],
  ];
  const use = (cell: Cell): void =>
    cell.forEach((at, axis) => {
      [least[axis], most[axis]] = [Math.min(least[axis], at), Math.max(most[axis], at + 1)];
    });
  walk.entered.forEach(use);
  for (let row = 0; row < Math.min(room.rows, most[0] + BORDER + 1); row++) {
    for (let col = 0; col < room.cols; col++) {
      const value = values[row * room.cols + col];
      const isText = grid.isText && values[0] >= 32;
      if (value === BLANK || (isText && value < 32)) continue;
      if (value !== corner || written([row, col]) > cleared) use([row, col]);
    }
  }

  const spare = [room.rows - most[0], room.cols - most[1]];
  if (Math.max(...spare) <= BORDER && Math.min(...spare) < BORDER)
    return { ...room, origin: 0, binding: {} };
  const origin = least[0] === 1 && least[1] === 1 && values[0] === corner ? 1 : 0;
  const [rows, cols] = most;
  const rowCount = nameOf(site, walk, rows - origin);
  const size = [rowCount, nameOf(site, walk, cols - origin, rowCount)] as const;
  return { rows, cols, origin, binding: { size, ...(origin > 0 && { origin }) } };
}

/** A variable that has this value all through the walk, so that other input will fit too. */
export function nameOf(
  { recording, names }: Site,
  { first, moves }: Walk,
  value: number,
  taken?: number | Path,
): number | Path {
  let holders = names;
  for (const step of [moves[moves.length - 1].step, first.step]) {
    recording.at(step);
    holders = holders.filter(({ reference }) => reference.number() === value);
  }
  // A loop's counter ends at the size too, but is declared after it.
  const paths = [...holders]
    .sort((a, b) => a.reference.variable.at.line - b.reference.variable.at.line)
    .map(({ path }) => path);
  return paths.find((path) => path !== taken) ?? paths.at(0) ?? value;
}
