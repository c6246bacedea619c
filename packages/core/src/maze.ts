export type Cell = readonly [row: number, col: number];

/** The entry and the exits are open and inside; there is an exit, and it is not the entry. */
export interface Maze {
  readonly rows: number;
  readonly cols: number;
  /** Row-major; 1 is a wall. */
  readonly walls: Uint8Array;
  readonly entry: Cell;
  readonly exits: readonly Cell[];
}

export type Size = Pick<Maze, "rows" | "cols">;

/** A maze whose ends are not known yet. */
export type Grid = Pick<Maze, "rows" | "cols" | "walls">;

export const MAX_SIDE = 1024;

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isInside(maze: Size, cell: Cell): boolean {
  return cell[0] >= 0 && cell[0] < maze.rows && cell[1] >= 0 && cell[1] < maze.cols;
}

/** Outside counts as wall. */
export function isWall(maze: Grid, cell: Cell): boolean {
  return !isInside(maze, cell) || maze.walls[indexOf(maze, cell)] !== 0;
}

export function isExit(maze: Maze, cell: Cell): boolean {
  return maze.exits.some((exit) => sameCell(exit, cell));
}

export function formatCell([row, col]: Cell): string {
  return `(${row},${col})`;
}

export function indexOf(maze: Size, cell: Cell): number {
  return cell[0] * maze.cols + cell[1];
}

export function cellAt(maze: Size, index: number): Cell {
  return [Math.floor(index / maze.cols), index % maze.cols];
}
