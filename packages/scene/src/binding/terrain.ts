import { isInside, MAX_SIDE, type Cell, type Maze } from "@mazestep/core";
import type { Reader } from "@mazestep/recorder";
import { Ground } from "../tiles";
import type { GridBinding, Rule } from "./binding";
import { counter, Grid, type Size } from "./grid";
import { integerIn, Unbound, type Scope } from "./paths";

/** Stands for a cell that does not exist, or that has no value yet. */
export const BLANK = -0x80000000;

/** What follows a row of text in its array. */
const LINE_ENDS = [0, 10, 13];

/** Room for the largest maze that can be opened, and a border. */
const MAX_CELLS = (MAX_SIDE + 2) ** 2;

/** The grids that a binding names. */
export class Grids {
  readonly grid: Grid;
  readonly visited: Grid | null;
  private readonly counts: readonly (() => number)[] | null;

  /** Throws `Unbound`. */
  constructor(
    private readonly scope: Scope,
    readonly binding: GridBinding,
  ) {
    const need = (path: string): Grid => {
      const grid = Grid.find(scope, path) ?? Grid.find(scope, path, binding.width);
      if (!grid) throw new Unbound(path);
      return grid;
    };
    this.grid = need(binding.grid);
    this.visited = binding.visited === undefined ? null : need(binding.visited);
    this.counts = binding.size?.map((count) => counter(scope, count)) ?? null;
  }

  /** The part in use: no more than the binding says, and without blank lines at its far edges. */
  size(): Size {
    const room = this.grid.size();
    const [rows, cols] = [room.rows, room.cols].map((most, axis) =>
      Math.max(0, Math.min(most, (this.binding.origin ?? 0) + (this.counts?.[axis]() ?? most))),
    );
    const size = { rows: 0, cols: 0 };
    this.grid.values({ rows, cols }, BLANK).forEach((value, index) => {
      if (this.isBlank(value)) return;
      size.rows = Math.floor(index / cols) + 1;
      size.cols = Math.max(size.cols, (index % cols) + 1);
    });
    return size;
  }

  /** What is no part of the maze reads as a wall. */
  values(size: Size): Int32Array {
    const { wall, origin = 0 } = this.binding;
    const values = this.grid.values(size, wall);
    if (this.grid.isText) values.forEach((value, i) => this.isBlank(value) && (values[i] = wall));
    values.fill(wall, 0, origin * size.cols);
    for (let row = 0; origin > 0 && row < size.rows; row++)
      values.fill(wall, row * size.cols, row * size.cols + Math.min(origin, size.cols));
    return values;
  }

  valueAt(cell: Cell): number {
    const { wall, origin = 0 } = this.binding;
    const value = integerIn(this.scope.reader, this.grid.datum(cell)) ?? BLANK;
    return this.isBlank(value) || Math.min(...cell) < origin ? wall : value;
  }

  isWall(value: number): boolean {
    return value === this.binding.wall || Boolean(this.binding.otherWalls?.includes(value));
  }

  private isBlank(value: number): boolean {
    const { wall, open } = this.binding;
    const isLineEnd = this.grid.isText && LINE_ENDS.includes(value);
    return value === BLANK || (isLineEnd && value !== wall && value !== open);
  }
}

/** The maze as one search found it, against which its marks are read. */
export class Terrain {
  readonly maze: Maze;
  /** The grid's values then. */
  readonly found: Int32Array;
  /** What the visited array holds for a cell that is not. */
  readonly unvisited: number;
  /** A maze may have several: `' '`, `'E'`. */
  private readonly openValues = new Set<number>();

  /** Reads the machine where it stands. `trodden` are cells that may already have been marked. */
  constructor(
    private readonly reader: Reader,
    readonly grids: Grids,
    ends: Pick<Maze, "entry" | "exits">,
    trodden: readonly Cell[],
  ) {
    const { open, grid } = grids.binding;
    const size = grids.size();
    if (size.rows === 0 || size.rows * size.cols > MAX_CELLS) throw new Unbound(grid);
    this.found = grids.values(size);
    for (const cell of trodden) {
      if (isInside(size, cell)) this.found[cell[0] * size.cols + cell[1]] = open;
    }
    const walls = new Uint8Array(this.found.length);
    this.openValues.add(open);
    this.found.forEach((value, i) => {
      if (grids.isWall(value)) walls[i] = 1;
      else if (value !== open) this.openValues.add(value);
    });
    this.maze = { ...size, walls, ...ends };
    this.unvisited = commonest(grids.visited?.values(size, 0).filter((_, i) => !walls[i]) ?? []);
  }

  /** What one cell is now. Outside the maze is wall. */
  groundAt(cell: Cell): Ground {
    const { reader, grids, maze } = this;
    if (!isInside(maze, cell)) return Ground.wall;
    const mark = grids.visited && integerIn(reader, grids.visited.datum(cell));
    return this.groundOf(
      cell[0] * maze.cols + cell[1],
      grids.valueAt(cell),
      mark ?? this.unvisited,
    );
  }

  /** Whether a search keeps out of the cell now. One by rising marks may enter a visited cell again. */
  blocks(cell: Cell, rule: Rule): boolean {
    const ground = this.groundAt(cell);
    return rule === "rising-marks" ? ground === Ground.wall : ground !== Ground.open;
  }

  /** What every cell is, given the grids' values. */
  ground(values: Int32Array, marks: Int32Array | null): Uint8Array {
    const { found, maze, unvisited } = this;
    const ground = maze.walls.slice();
    for (let i = 0; i < ground.length; i++) {
      const mark = marks ? marks[i] : unvisited;
      if (values[i] !== found[i] || (mark !== unvisited && !ground[i]))
        ground[i] = this.groundOf(i, values[i], mark);
    }
    return ground;
  }

  private groundOf(index: number, value: number, mark: number): Ground {
    if (this.grids.isWall(value))
      return this.maze.walls[index] || this.grids.visited ? Ground.wall : Ground.visited;
    const isMarked = this.grids.visited ? mark !== this.unvisited : !this.openValues.has(value);
    return isMarked ? Ground.visited : Ground.open;
  }
}

export function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** 0 if there are none. */
export function commonest(values: Iterable<number>): number {
  let [best, most] = [0, 0];
  for (const [value, count] of tally(values)) if (count > most) [best, most] = [value, count];
  return best;
}
