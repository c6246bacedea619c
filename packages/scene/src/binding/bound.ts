import type { Cell, Maze } from "@mazestep/core";
import { elementOf, sizeOf } from "@mazestep/recorder";
import type { Datum, Frame, FunctionCode, Local, Reader, Recording } from "@mazestep/recorder";
import type { Binding, ListBinding } from "./binding";
import { pack, type Cells } from "../cells";
import { cellShape, readCell } from "./cell-shape";
import { List } from "./list";

/** The program has nothing of this name, or nothing of the form that the binding expects. */
export class Unbound extends Error {
  constructor(readonly missing: string) {
    super(missing);
  }
}

/** A binding resolved to addresses. Its methods read the machine wherever that stands. */
export class Bound {
  readonly reader: Reader;
  /** The first call of the search. */
  readonly root: Frame;
  /** The maze as the search found it. */
  readonly maze: Maze;
  readonly frontier: List | null;
  readonly answer: List | null;
  readonly test: FunctionCode | null;
  /** Whether each call of the search has a cell of its own. */
  readonly isRecursive: boolean;
  private readonly firstCell: Datum;
  private readonly cellVariable: Local | null;

  /** The machine must stand just after the search was first entered. Throws `Unbound`. */
  constructor(
    private readonly recording: Recording,
    readonly binding: Binding,
  ) {
    this.reader = recording.reader;
    const root = this.reader.top;
    if (!root) throw new Unbound(binding.search);
    this.root = root;

    const { type, address } = this.variable(binding.grid);
    if (
      type.kind !== "array" ||
      type.element.kind !== "array" ||
      type.element.element.kind !== "integer"
    ) {
      throw new Unbound(binding.grid);
    }
    this.firstCell = { type: type.element.element, address };
    const [rows, cols] = [type.length ?? 0, type.element.length ?? 0];
    const walls = new Uint8Array(
      this.reader
        .numbers(this.firstCell, rows * cols)
        .map((value) => Number(value === binding.wall)),
    );
    this.maze = {
      rows,
      cols,
      walls,
      entry: this.cellsIn(binding.entry)[0],
      exits: this.cellsIn(binding.exits),
    };

    this.frontier = binding.frontier && this.list(binding.frontier);
    this.answer = binding.answer.kind === "list" ? this.list(binding.answer.list) : null;
    this.test = this.function(binding.test);
    const { parameters, locals } = root.code;
    this.cellVariable =
      [...parameters, ...locals].find(({ name }) => name === binding.cell) ?? null;
    this.isRecursive = parameters.some((parameter) => parameter === this.cellVariable);
    if (!this.frontier && !this.cellOf(root)) throw new Unbound(binding.cell ?? binding.search);
  }

  get isSearching(): boolean {
    return this.reader.hasFrameLike(this.root);
  }

  get frontierLength(): number {
    return this.frontier?.length ?? Math.max(0, this.reader.depth - this.root.depth + 1);
  }

  function(name: string | undefined): FunctionCode | null {
    return this.recording.program.functions.find((code) => code.name === name) ?? null;
  }

  grid(): Int32Array {
    return this.reader.numbers(this.firstCell, this.maze.rows * this.maze.cols);
  }

  /** Null outside the grid. */
  markAt([row, col]: Cell): number | null {
    const { rows, cols } = this.maze;
    if (row < 0 || row >= rows || col < 0 || col >= cols) return null;
    return this.reader.number(
      elementOf(this.firstCell.type, this.firstCell.address, row * cols + col),
    );
  }

  /** The innermost call of the search. */
  searchFrame(): Frame | null {
    if (!this.isSearching) return null;
    for (const frame of this.reader.frames()) if (frame.code === this.root.code) return frame;
    return null;
  }

  cellOf(frame: Frame): Cell | null {
    if (frame.code !== this.root.code || !this.cellVariable) return null;
    return this.asCell(this.reader.local(frame, this.cellVariable));
  }

  /** The cell that a call of the test function is about. */
  testedBy(frame: Frame): Cell | null {
    const cells = frame.code.parameters.map((parameter) =>
      this.asCell(this.reader.local(frame, parameter)),
    );
    return cells.filter((cell) => cell !== null).at(-1) ?? null;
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

  /** The cell that the frontier gained last, of those that it still has. */
  newestCell(): Cell | null {
    if (this.frontier) return this.frontier.last();
    const frame = this.searchFrame();
    return frame && this.cellOf(frame);
  }

  private asCell({ type, address }: Datum): Cell | null {
    const shape = cellShape(type, this.binding);
    return shape && readCell(this.reader, shape, address);
  }

  /** A cell, or an array of them. */
  private cellsIn(name: string): Cell[] {
    const { type, address } = this.variable(name);
    const element = type.kind === "array" ? type.element : type;
    const shape = cellShape(element, this.binding);
    if (!shape || sizeOf(type) === 0) throw new Unbound(name);
    const stride = sizeOf(element);
    return Array.from({ length: sizeOf(type) / stride }, (_, i) =>
      readCell(this.reader, shape, address + i * stride),
    );
  }

  private list(binding: ListBinding): List {
    const list = List.bind(this.reader, this.variable(binding.variable), binding, this.binding);
    if (!list)
      throw new Unbound(`${binding.variable}.${binding.items}[${binding.variable}.${binding.end}]`);
    return list;
  }

  /** A pointer of that name is passed over: it is a parameter that leads to the variable. */
  private variable(name: string): Datum {
    const isWanted = (each: Pick<Local, "name" | "type">): boolean =>
      each.name === name && each.type.kind !== "pointer";
    for (const frame of this.reader.frames()) {
      const local = [...frame.code.parameters, ...frame.code.locals].find(isWanted);
      if (local) return this.reader.local(frame, local);
    }
    const global = this.recording.program.statics.find(isWanted);
    if (!global) throw new Unbound(name);
    return this.reader.global(global);
  }
}
