import { commonest, isInside, MAX_SIDE, sameCell, type Cell, type Maze } from "@mazestep/core";
import type { Reader } from "@mazestep/recorder";
import { Unbound } from "../../shapes/scope";
import { integerIn } from "../../shapes/ways";
import type { Rule } from "../model/binding";
import { Ground } from "../model/ground";
import type { Grids } from "./grids";

/** Room for the largest maze that can be opened, and a border. */
const MAX_CELLS = (MAX_SIDE + 2) ** 2;

/** The maze as one search found it, against which its marks are read. */
export class Terrain {
  /** The maze's exits are filled in later, since they are learnt by watching the search. */
  maze: Maze;
  /** The grid's values as the search found them. */
  readonly found: Int32Array;
  /** The value of an unvisited cell in the visited array. */
  readonly unvisited: number;
  /** The values of open cells. A maze may have several, such as `' '` and `'E'`. */
  private readonly openValues = new Set<number>();

  /** `reader` is the live one. `trodden` are cells that may already have been marked. */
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

  /**
   * Whether a search keeps out of the cell now. One by rising marks may enter a visited cell again.
   * The size and the walls are read afresh, so this holds for the program's later mazes too.
   */
  blocks(cell: Cell, rule: Rule): boolean {
    const { reader, grids, maze, unvisited } = this;
    if (!grids.isInUse(cell)) return true;
    const value = grids.valueAt(cell);
    // The entry's first mark may look like a wall.
    if (rule === "rising-marks") return grids.isWall(value) && !sameCell(cell, maze.entry);
    const mark = grids.visited && integerIn(reader, grids.visited.datum(cell));
    return grids.isWall(value) || this.isMarked(value, mark ?? unvisited);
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
    return this.isMarked(value, mark) ? Ground.visited : Ground.open;
  }

  private isMarked(value: number, mark: number): boolean {
    return this.grids.visited ? mark !== this.unvisited : !this.openValues.has(value);
  }
}
