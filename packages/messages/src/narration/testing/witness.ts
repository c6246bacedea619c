import type { Cell } from "@mazestep/core";
import { record, type Block, type Frame, type Recording } from "@mazestep/recorder";
import type { MazeBinding, ListBinding, Project, MazeScene } from "@mazestep/scene";
import { Memory } from "./memory";

/** A step at which the frontier's length changed. */
export interface Change {
  readonly step: number;
  readonly length: number;
  readonly isGain: boolean;
}

/** A call of the test function, at the step after it returned. */
export interface Asked {
  readonly step: number;
  readonly cell: Cell | null;
  readonly said: boolean;
}

/** No push takes more steps than this to fill its slot. */
const FILL_STEPS = 6;

export const same = (a: Cell | null | undefined, b: Cell | null | undefined): boolean =>
  Boolean(a && b && a[0] === b[0] && a[1] === b[1]);

export const sidesOf = ([row, col]: Cell): Cell[] => [
  [row - 1, col],
  [row + 1, col],
  [row, col - 1],
  [row, col + 1],
];

/**
 * A run of its own, watched one step at a time with no probes. Of the scene it takes only what the
 * binding declares: the names, and the maze's size, entry and exits.
 */
export class Witness {
  readonly recording: Recording;
  readonly changes: Change[] = [];
  readonly asked: Asked[] = [];
  /** Steps that enter the search. */
  readonly calls: number[] = [];
  private readonly memories: Memory[] = [];

  constructor(
    readonly project: Project,
    readonly binding: MazeBinding | null,
  ) {
    const { recording } = record(project.files, project);
    if (!recording) throw new Error("It does not compile");
    while (!recording.ending) recording.advance();
    this.recording = recording;
    if (binding) this.watch(binding);
  }

  at(step: number): Memory {
    const within = Math.max(0, Math.min(step, this.recording.length));
    return (this.memories[within] ??= this.recording.read(
      within,
      (reader) => new Memory(reader, this.binding),
    ));
  }

  /** The calls of the search, outermost first. */
  searches(step: number): Frame[] {
    const frames = [...this.at(step).reader.frames()];
    return frames.filter(({ code }) => code.name === this.binding?.search).reverse();
  }

  callCells(step: number): (Cell | null)[] {
    const memory = this.at(step);
    return this.searches(step).map((frame) => memory.cellOf(frame));
  }

  frontier(step: number): (Cell | null)[] {
    const list = this.binding?.frontier;
    return list ? this.at(step).cells(list) : this.callCells(step);
  }

  get answerList(): ListBinding | null {
    return this.binding?.answer.kind === "list" ? this.binding.answer.list : null;
  }

  answer(step: number): (Cell | null)[] {
    return this.answerList ? this.at(step).cells(this.answerList) : [];
  }

  blockOf(list: ListBinding | null | undefined, step: number): Block | null {
    const memory = this.at(step);
    const { reader } = memory;
    const items = list && memory.itemsOf(list);
    return items?.type.kind === "pointer" ? reader.block(reader.pointer(items).block) : null;
  }

  mark(step: number, cell: Cell): number | null {
    const path = this.binding?.visited ?? this.binding?.grid ?? "";
    return this.at(step).integer(this.at(step).valueIn(path, cell));
  }

  /** What a cell is, by its values now and as the search's first move found them. */
  ground(step: number, cell: Cell, maze: MazeScene): "outside" | "wall" | "marked" | "open" {
    const [[row, col], { rows, cols }] = [cell, maze];
    if (!this.binding || row < 0 || col < 0 || row >= rows || col >= cols) return "outside";
    const { grid, wall, open, otherWalls = [], visited, entry, origin = 0 } = this.binding;
    const valueAt = (at: number, where: Cell): number | null =>
      // The rows and columns before a maze that starts at 1 are its border.
      Math.min(...where) < origin ? null : this.at(at).integer(this.at(at).valueIn(grid, where));
    const value = valueAt(step, cell);
    const isWall = (each: number | null): boolean =>
      each === null || [wall, ...otherWalls].includes(each);
    if (entry !== undefined) return isWall(value) ? "wall" : value === open ? "open" : "marked";

    const call = this.searches(step).at(0)?.entered ?? step;
    const first = this.changes.find((each) => each.step >= call)?.step ?? call;
    const trodden = [maze.entry, this.gained(first), ...this.callCells(first)];
    const isTrodden = trodden.some((each) => same(each, cell));
    const found = isTrodden ? open : valueAt(first, cell);
    if (isWall(value)) return visited || isWall(found) ? "wall" : "marked";
    const all = Array.from({ length: rows * cols }, (_, i): Cell => [
      Math.floor(i / cols),
      i % cols,
    ]);
    if (!visited) return value === open || value === found ? "open" : "marked";
    const marks = all
      .filter((each) => !isWall(valueAt(first, each)))
      .map((each) => this.mark(first, each));
    const times = (mark: number | null): number => marks.filter((each) => each === mark).length;
    const [unmarked] = [...marks].sort((a, b) => times(b) - times(a));
    return (this.mark(step, cell) ?? unmarked) === unmarked ? "open" : "marked";
  }

  /** The latest change at or before the step, or the one so many before or after that. */
  change(step: number, offset: number = 0): Change | undefined {
    return this.changes[this.changes.filter((each) => each.step <= step).length - 1 + offset];
  }

  /** The cell that the change at this step added. A push may raise its counter first and fill it later. */
  gained(step: number): Cell | null {
    const last = (this.change(step, 1)?.step ?? this.recording.length + 1) - 1;
    const before = this.frontier(step - 1);
    const isHeap = this.binding?.rule === "worklist";
    const added = (at: number): Cell | null =>
      isHeap ? extraIn(this.frontier(at), before) : (this.frontier(at).at(-1) ?? null);
    if (!this.binding?.frontier) return added(step);
    return (isHeap ? added(last) : null) ?? added(Math.min(step + FILL_STEPS, last)) ?? added(step);
  }

  private watch({ frontier, search, test }: MazeBinding): void {
    let length = 0;
    for (let step = 1; step <= this.recording.length; step++) {
      const memory = this.at(step);
      const { reader } = memory;
      const { top } = reader;
      const depth = this.searches(step).length;
      if (top?.code.name === search && top.entered === step) this.calls.push(step);
      const isReadable = frontier && depth > 0 && !memory.isMoving(frontier);
      const now = !frontier ? depth : isReadable ? memory.slots(frontier).length : length;
      if (now !== length) this.changes.push({ step, length: now, isGain: now > length });
      length = now;
      if (!top || top.code.name !== test || reader.next?.kind !== "resume") continue;
      const cells = top.code.parameters.map((each) => memory.cellIn(reader.local(top, each)));
      const cell = cells.filter((each) => each !== null).at(-1) ?? null;
      this.asked.push({
        step: step + 1,
        cell,
        said: memory.integer(reader.resultOf(top)) !== 0,
      });
    }
  }
}

/** The one cell that the first list has more than the second. */
export function extraIn(
  longer: readonly (Cell | null)[],
  shorter: readonly (Cell | null)[],
): Cell | null {
  const rest = [...longer];
  for (const cell of shorter) {
    const index = rest.findIndex((each) => same(each, cell));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest.length === 1 ? rest[0] : null;
}
