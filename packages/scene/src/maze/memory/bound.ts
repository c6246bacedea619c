import type { Cell, Maze } from "@mazestep/core";
import { sizeOf } from "@mazestep/recorder";
import type { Datum, Frame, FunctionCode, Local, Recording } from "@mazestep/recorder";
import { counter } from "./grid-reader";
import { declaredType, Unbound, type Path, type Scope } from "../../shapes/scope";
import { integerIn } from "../../shapes/ways";
import type { Binding } from "../model/binding";
import { cellShape, readCell, type CellShape } from "./cell-shape";
import { Grids } from "./grids";
import type { List } from "./list";
import { Slots } from "./slots";
import { bindAnswer, Walker } from "./walker";

/** A binding resolved to variables. Its methods read the instant of the `read` or probe around them. */
export class Bound extends Walker {
  readonly grids: Grids;
  readonly answer: List | null;
  readonly test: FunctionCode | null;
  /** The test function's parameters that are cells, the last first. */
  private readonly testedParameters: readonly { parameter: Local; shape: CellShape }[];

  /** Make it while reading the first call of the search. Throws `Unbound`. */
  constructor(
    readonly recording: Recording,
    readonly binding: Binding,
    scope: Scope,
  ) {
    const grids = new Grids(scope, binding);
    super(
      scope,
      binding,
      binding.width === undefined ? () => grids.grid.cols() : counter(scope, binding.width),
    );
    this.grids = grids;
    const { answer } = binding;
    this.answer = answer.kind === "list" ? bindAnswer(scope, answer, binding, this.cols) : null;
    this.test = this.function(binding.test);
    this.testedParameters = [...(this.test?.parameters ?? [])].reverse().flatMap((parameter) => {
      const type = declaredType(parameter);
      const shape = type.kind === "struct" && cellShape(type, binding);
      return shape ? { parameter, shape } : [];
    });
  }

  /**
   * The frontier and the answer, if each points to its cells. Only such lists can share a block.
   */
  get pointing(): { frontier: Slots; answer: Slots } | null {
    const { frontier, answer } = this;
    const isPointing = (list: List | null): list is Slots =>
      list instanceof Slots && list.hasPointer;
    return isPointing(frontier) && isPointing(answer) ? { frontier, answer } : null;
  }

  /** Whether those two now point into one block. */
  get isJoined(): boolean {
    const { pointing } = this;
    const block = pointing?.answer.block;
    return Boolean(block && block.id === pointing?.frontier.block?.id);
  }

  function(name: string | undefined): FunctionCode | null {
    return this.recording.program.functions.find((code) => code.name === name) ?? null;
  }

  /** Null outside the grid. */
  markAt(cell: Cell): number | null {
    return integerIn(this.reader, (this.grids.visited ?? this.grids.grid).datum(cell));
  }

  /** A cell's element of the grid, and then of the visited array. */
  cellData(cell: Cell): Datum[] {
    return [this.grids.grid, this.grids.visited].flatMap((grid) => grid?.datum(cell) ?? []);
  }

  /** The cell that a call of the test function in progress is about. */
  cellUnderTest(): Cell | null {
    for (const frame of this.helperFrames()) {
      const cell = frame.code === this.test ? this.testedBy(frame) : null;
      if (cell) return cell;
    }
    return null;
  }

  /** The cell that a call of the test function is about. */
  testedBy(frame: Frame): Cell | null {
    const { reader } = this;
    for (const { parameter, shape } of this.testedParameters) {
      const cell = readCell(reader, shape, reader.local(frame, parameter).address);
      if (cell) return cell;
    }
    return null;
  }

  /**
   * The entry and the exits. The entry is `seen`, unless the binding names one. Throws `Unbound`.
   */
  ends(seen: Cell | null): Pick<Maze, "entry" | "exits"> {
    const { entry, exits = [], search } = this.binding;
    const first = entry === undefined ? seen : this.cellsIn(entry)[0];
    if (!first) throw new Unbound(search);
    return { entry: first, exits: typeof exits === "string" ? this.cellsIn(exits) : exits };
  }

  /** A cell, or an array of them. */
  private cellsIn(path: Path): Cell[] {
    const datum = this.scope.need(path).datum();
    const element = datum && (datum.type.kind === "array" ? datum.type.element : datum.type);
    const shape = element && cellShape(element, this.binding);
    if (!shape || sizeOf(datum.type) === 0) throw new Unbound(path);
    const stride = sizeOf(element);
    return Array.from({ length: sizeOf(datum.type) / stride }, (_, i) => {
      const cell = readCell(this.reader, shape, datum.address + i * stride);
      if (!cell) throw new Unbound(path);
      return cell;
    });
  }
}
