import type { Cell, Size } from "@mazestep/core";
import type { GridBinding } from "../model/binding";
import { Unbound, type Scope } from "../../shapes/scope";
import { integerIn } from "../../shapes/ways";
import { counter, Grid } from "./grid-reader";

/** Stands for a cell that does not exist, or that has no value yet. */
export const BLANK = -0x80000000;

/** What follows a row of text in its array. */
const LINE_ENDS = [0, 10, 13];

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
      Math.max(0, Math.min(most, this.limit(axis))),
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
    return this.isBlank(value) || Math.min(cell[0], cell[1]) < origin ? wall : value;
  }

  /** Whether the cell is within the size that the program's variables now give. */
  isInUse(cell: Cell): boolean {
    return cell[0] < this.limit(0) && cell[1] < this.limit(1);
  }

  /** Says which cell of either grid is at an address, for as long as they stay where they are. */
  locator(): (address: number) => Cell | null {
    const [inGrid, inVisited] = [this.grid.locator(), this.visited?.locator()];
    return (address) => inGrid(address) ?? inVisited?.(address) ?? null;
  }

  isWall(value: number): boolean {
    return value === this.binding.wall || Boolean(this.binding.otherWalls?.includes(value));
  }

  private limit(axis: number): number {
    const { origin = 0, margin = 0 } = this.binding;
    return origin + margin + (this.counts?.[axis]() ?? Infinity);
  }

  private isBlank(value: number): boolean {
    const { wall, open } = this.binding;
    const isLineEnd = this.grid.isText && LINE_ENDS.includes(value);
    return value === BLANK || (isLineEnd && value !== wall && value !== open);
  }
}
