import { formatCell, type Cell } from "@mazestep/core";
import {
  isStop,
  summarise,
  type Frame,
  type Instant,
  type Reader,
  type Recording,
  type Site,
} from "@mazestep/recorder";
import type { Bound } from "../binding/bound";
import type { Run } from "../run/run";
import {
  attemptsUpTo,
  headingOf,
  innermostAttempts,
  orderOf,
  type Attempt,
} from "../search/directions";
import { valueText } from "../tiles";

export interface Argument {
  readonly name: string;
  readonly value: string;
  readonly isPointer: boolean;
}

/** A row of the call stack. */
export interface Call {
  readonly depth: number;
  readonly name: string;
  readonly arguments: readonly Argument[];
  /** The line that it has just run or is about to, or where it waits for its callee. */
  readonly at: Site;
  /** What it has returned, in the step before it goes. */
  readonly result: string | null;
  readonly cell: Cell | null;
  /** A number, or in a grid of text a character. */
  readonly mark: number | string | null;
  readonly attempts: readonly Attempt[];
}

/** Which rows of a list to read. */
export interface Rows {
  readonly first: number;
  readonly count: number;
}

export function argumentsOf(reader: Reader, frame: Frame): Argument[] {
  return frame.code.parameters.map((parameter) => ({
    name: parameter.name ?? "",
    value: summarise(reader, reader.local(frame, parameter)),
    isPointer: parameter.type.kind === "pointer",
  }));
}

export function resultOf(reader: Reader, frame: Frame): string | null {
  return frame.code.result.kind === "void" ? null : summarise(reader, reader.resultOf(frame));
}

function markOf(bound: Bound, cell: Cell): Call["mark"] {
  const mark = bound.markAt(cell);
  const { isText } = bound.grids.visited ?? bound.grids.grid;
  return mark !== null && isText ? valueText(mark, isText) : mark;
}

/** The whole step that has the same calls in progress. A step drops a returned call as it begins. */
export function stackStepOf(recording: Recording, now: Instant): number {
  if (!isStop(now)) return now;
  const { depth } = recording.at(now);
  return recording.at(now.step).depth > depth ? now.step + 1 : now.step;
}

/** The calls from `topDepth` outwards, innermost first; `rows` counts from there. */
export function callsAt(
  { recording, search }: Run,
  now: Instant,
  topDepth: number,
  rows: Rows,
): Call[] {
  const bound = search?.bound.isRecursive ? search.bound : null;
  recording.at(now);
  const innermost = bound?.searchFrame();
  const order = search ? orderOf(search) : [];
  const firstAttempts =
    search && innermost ? innermostAttempts(search, stackStepOf(recording, now), innermost) : [];
  const { point, isReturning } = recording.moment(now);
  const { reader } = recording;

  const calls: Call[] = [];
  let callee: Frame | null = null;
  let searchCallee: Frame | null = null;
  for (const frame of reader.frames()) {
    const row = topDepth - frame.depth;
    if (row >= rows.first + rows.count) break;
    if (row >= rows.first) {
      const cell = bound?.cellOf(frame) ?? null;
      const next = searchCallee && bound?.cellOf(searchCallee);
      calls.push({
        depth: frame.depth,
        name: frame.code.name,
        // A struct may be declared column first, and the picture's cells are all (row, column).
        arguments: argumentsOf(reader, frame).map((each) =>
          cell && each.name === bound?.binding.cell && bound.binding.col !== undefined
            ? { ...each, value: formatCell(cell), isPointer: false }
            : each,
        ),
        at: ((callee && reader.callSiteOf(callee)) ?? point).at,
        result: !callee && isReturning ? resultOf(reader, frame) : null,
        cell,
        mark: bound && cell && markOf(bound, cell),
        attempts: !cell
          ? []
          : next
            ? attemptsUpTo(order, headingOf(cell, next), "active")
            : firstAttempts,
      });
    }
    callee = frame;
    if (frame.code === bound?.root.code) searchCallee = frame;
  }
  return calls;
}
