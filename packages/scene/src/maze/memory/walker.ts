import type { Cell } from "@mazestep/core";
import type { Frame, Reader } from "@mazestep/recorder";
import { Unbound, type Path, type Reference, type Scope } from "../../shapes/scope";
import { integerIn } from "../../shapes/ways";
import type { Binding, CellBinding, ListBinding } from "../model/binding";
import { pack, type Cells } from "../model/cells";
import { cellShape, readCell, type CellShape } from "./cell-shape";
import { Chain } from "./chain";
import type { List } from "./list";
import { Slots } from "./slots";

export type WalkBinding = Pick<Binding, "search" | "cell" | "trail" | "frontier" | "row" | "col">;

/** Throws `Unbound`. */
function bindList(
  scope: Scope,
  binding: ListBinding,
  names: CellBinding,
  cols: () => number,
): List {
  return new (binding.next === undefined ? Slots : Chain)(scope, binding, names, cols);
}

/** Throws `Unbound`. */
export function bindAnswer(
  scope: Scope,
  { list, width }: { readonly list: ListBinding; readonly width?: number },
  names: CellBinding,
  cols: () => number,
): List {
  return width === undefined
    ? bindList(scope, list, names, cols)
    : bindList(scope, list, {}, () => width);
}

/** The part of a binding that moves: the search's calls, its current cell and its frontier. */
export class Walker {
  readonly reader: Reader;
  /** The first call of the search. */
  readonly root: Frame;
  readonly frontier: List | null;
  /** Whether each call of the search has a cell of its own. */
  readonly isRecursive: boolean;
  /** Whether the frontier is a priority queue, whose newest cell may lie anywhere in it. */
  readonly isHeap: boolean;
  /** The current cell, or its row and its column. */
  readonly cellParts: readonly Reference[];
  private readonly trail: Slots | null;
  private shape: CellShape | null = null;

  /** Throws `Unbound`. `cols` decodes a cell that is kept as one number. */
  constructor(
    readonly scope: Scope,
    private readonly names: WalkBinding,
    readonly cols: () => number,
  ) {
    const { reader, root } = scope;
    [this.reader, this.root] = [reader, root];
    this.frontier = names.frontier && bindList(scope, names.frontier, names, cols);
    this.isHeap = this.frontier instanceof Slots && this.frontier.role === "heap";
    this.trail = names.trail ? new Slots(scope, names.trail, names, cols) : null;
    const paths: Path[] = [names.cell ?? []].flat();
    const parts = paths.flatMap((path) => scope.own(path) ?? []);
    this.cellParts = parts.length === paths.length ? parts : [];
    this.isRecursive = this.cellParts.some(({ variable }) =>
      root.code.parameters.some((parameter) => parameter === variable),
    );
    if (!this.frontier && !this.cellOf(root)) throw new Unbound(paths.join(", ") || names.search);
  }

  get isSearching(): boolean {
    return this.reader.hasFrameLike(this.root);
  }

  get frontierLength(): number {
    return this.frontier?.length ?? Math.max(0, this.reader.depth - this.root.depth + 1);
  }

  /** The innermost call of the search. */
  searchFrame(): Frame | null {
    if (!this.isSearching) return null;
    let frame = this.reader.top;
    while (frame && frame.code !== this.root.code) frame = this.reader.callerOf(frame);
    return frame;
  }

  /** The calls that the innermost call of the search is waiting for, innermost first. */
  *helperFrames(): Generator<Frame> {
    for (const frame of this.isSearching ? this.reader.frames() : []) {
      if (frame.code === this.root.code) return;
      yield frame;
    }
  }

  /** The step at which the outermost call of the search that is now in progress was entered. */
  outermostCall(): number {
    return this.isSearching ? this.reader.entryOfFrameLike(this.root) : 0;
  }

  cellOf(frame: Frame): Cell | null {
    const { reader, cellParts } = this;
    if (frame.code !== this.root.code || cellParts.length === 0) return null;
    const first = cellParts[0].in(frame);
    if (cellParts.length === 2) {
      const row = integerIn(reader, first);
      const col = integerIn(reader, cellParts[1].in(frame));
      return row === null || col === null ? null : [row, col];
    }
    const index = integerIn(reader, first);
    const { trail } = this;
    if (index !== null)
      return trail
        ? trail.slot(index - 1 + (trail.binding.shift?.[1] ?? 0))
        : this.cellNumbered(index);
    if (first) this.shape ??= cellShape(first.type, this.names);
    const shape = first && this.shape;
    return shape && readCell(reader, shape, first.address);
  }

  /** The cell that is kept as `row * cols + col`. */
  cellNumbered(index: number): Cell {
    return [Math.floor(index / this.cols()), index % this.cols()];
  }

  frontierCells(): Cells {
    if (this.frontier) return this.frontier.cells();
    const cells: Cell[] = [];
    for (const frame of this.isSearching ? this.reader.frames() : []) {
      const cell = this.cellOf(frame);
      if (cell) cells.push(cell);
    }
    return pack(cells.reverse());
  }

  /** The newest cell that is still in the frontier. For a heap, the cell on top. */
  newestCell(): Cell | null {
    if (this.frontier) return this.isHeap ? this.frontier.cell(0) : this.frontier.last();
    const frame = this.searchFrame();
    return frame && this.cellOf(frame);
  }
}
