import { formatCell, type Cell } from "@mazestep/core";
import { stackStepOf, type Call, type CallNode } from "@mazestep/debugger";
import { following, type Instant } from "@mazestep/recorder";
import type { Labelled } from "../../contract/picture";
import type { Bound } from "../memory/bound";
import { valueText } from "../model/ground";
import { attemptsUpTo, headingOf, innermostAttempts, orderOf } from "../search/directions";
import type { Attempt } from "../search/directions";
import type { Search } from "../search/search";

/** What a recursive search knows of one of its calls. */
export interface CallLabel {
  readonly cell: Cell;
  /** A number, or in a grid of text a character. */
  readonly mark: number | string | null;
  readonly attempts: readonly Attempt[];
}

export interface NodeLabel {
  readonly cell: Cell | null;
  /** The first step at which it, or a call that it made, stood on an exit. */
  readonly foundExit: number | null;
}

/** `calls` are rows of the call stack at `now`, innermost first. */
export function labelCalls(
  search: Search,
  now: Instant,
  calls: readonly Call[],
): Labelled<Call, CallLabel>[] {
  const { bound } = search;
  const labels = bound.isRecursive ? labelsByDepth(search, now, calls) : null;
  const { cell: parameter, col } = bound.binding;
  return calls.map((call) => {
    const label = labels?.get(call.depth) ?? null;
    // A struct may be declared column first, but the picture's cells are all (row, column).
    const spelt = call.arguments.map((each) =>
      label && each.name === parameter && col !== undefined && !bound.binding.trail
        ? { ...each, value: formatCell(label.cell), isPointer: false }
        : each,
    );
    return { label, ...call, arguments: spelt };
  });
}

function labelsByDepth(
  search: Search,
  now: Instant,
  calls: readonly Call[],
): Map<number, CallLabel> {
  const { recording, bound } = search;
  const order = orderOf(search);
  const innermost = recording.read(now, () => bound.searchFrame());
  const first = innermost ? innermostAttempts(search, stackStepOf(recording, now), innermost) : [];
  const labels = new Map<number, CallLabel>();
  const [top, bottom] = [calls.at(0)?.depth ?? 0, calls.at(-1)?.depth ?? Infinity];
  recording.read(now, (reader) => {
    let next: Cell | null = null;
    for (const frame of reader.frames()) {
      if (frame.depth < bottom) break;
      const cell = bound.cellOf(frame);
      if (cell && frame.depth <= top) {
        const attempts = next ? attemptsUpTo(order, headingOf(cell, next), "active") : first;
        labels.set(frame.depth, { cell, mark: markOf(bound, cell), attempts });
      }
      next = cell ?? next;
    }
  });
  return labels;
}

function markOf(bound: Bound, cell: Cell): CallLabel["mark"] {
  const mark = bound.markAt(cell);
  const { isText } = bound.grids.visited ?? bound.grids.grid;
  return mark !== null && isText ? valueText(mark, isText) : mark;
}

export function labelNode(search: Search, { entered, returned }: CallNode): NodeLabel | null {
  const { recording, bound } = search;
  if (!bound.isRecursive) return null;
  const exit = following(search.arrivalsIn(search.episodeAt(entered)), entered - 1);
  const cell = recording.read(entered, ({ top }) => top && bound.cellOf(top));
  const foundExit = exit && exit.step <= (returned ?? Infinity) ? exit.step : null;
  return { cell, foundExit };
}
