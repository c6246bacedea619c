// No edit changes its argument. One that would break the maze gives the same maze back.
import { indexOf, isExit, isInside, MAX_SIDE, sameCell, type Cell, type Maze } from "./maze";

export const MIN_SIDE = 2;

/** The entry and the exits stay open, and cells outside are ignored. */
export function paint(maze: Maze, cells: readonly Cell[], wall: boolean): Maze {
  const walls = maze.walls.slice();
  for (const cell of cells) {
    if (isInside(maze, cell)) walls[indexOf(maze, cell)] = Number(wall);
  }
  return withEndsOpen({ ...maze, walls });
}

/** Opens the cell if it is a wall. */
export function moveEntry(maze: Maze, cell: Cell): Maze {
  if (!isInside(maze, cell) || isExit(maze, cell)) return maze;
  return withEndsOpen({ ...maze, walls: maze.walls.slice(), entry: cell });
}

/** A new exit is opened if it is a wall. The last exit cannot be removed. */
export function toggleExit(maze: Maze, cell: Cell): Maze {
  if (!isInside(maze, cell) || sameCell(cell, maze.entry)) return maze;
  const exits = isExit(maze, cell)
    ? maze.exits.filter((exit) => !sameCell(exit, cell))
    : [...maze.exits, cell];
  return exits.length === 0 ? maze : withEndsOpen({ ...maze, walls: maze.walls.slice(), exits });
}

/**
 * Keeps the top left corner, and new cells are open. Sides are held between 2 and `MAX_SIDE`.
 * An entry or a last exit that is cut off moves to the nearest cell that is left.
 */
export function resize(maze: Maze, wantedRows: number, wantedCols: number): Maze {
  const rows = allowedSide(wantedRows);
  const cols = allowedSide(wantedCols);
  const walls = new Uint8Array(rows * cols);
  const keptCols = Math.min(cols, maze.cols);
  for (let row = 0; row < Math.min(rows, maze.rows); row++) {
    walls.set(maze.walls.subarray(row * maze.cols, row * maze.cols + keptCols), row * cols);
  }

  const nearest = ([row, col]: Cell): Cell => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  const entry = nearest(maze.entry);
  const exits = maze.exits.filter(
    (exit) => isInside({ rows, cols }, exit) && !sameCell(exit, entry),
  );
  if (exits.length === 0) {
    const [row, col] = nearest(maze.exits[0]);
    exits.push(sameCell([row, col], entry) ? [row, col === 0 ? 1 : col - 1] : [row, col]);
  }
  return withEndsOpen({ rows, cols, walls, entry, exits });
}

function allowedSide(side: number): number {
  return side >= MIN_SIDE ? Math.min(Math.floor(side), MAX_SIDE) : MIN_SIDE;
}

/** Writes to `maze.walls`, which must be the caller's own copy. */
function withEndsOpen(maze: Maze): Maze {
  for (const end of [maze.entry, ...maze.exits]) maze.walls[indexOf(maze, end)] = 0;
  return maze;
}
