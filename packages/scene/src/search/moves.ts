import { intervalOf, resumePoints } from "@mazestep/recorder";
import type { Probe, Program, Reader, Recording, StepPoint } from "@mazestep/recorder";
import type { Bound } from "../binding/bound";
import type { Terrain } from "../binding/grids/terrain";
import { fillsOf } from "../binding/lists/fills";
import type { Walker } from "../binding/walker";
import type { Episode } from "./episodes";
import type { FirstMove } from "./first-move";

/**
 * Lets a probe pass over a value that is the same as the one before. It remembers the last value of
 * each interval, so the intervals must first be run in order; after that any may be replayed.
 */
class Novelty {
  private readonly lastOf: (number | undefined)[] = [];
  private step = 0;
  private before = 0;
  private value = 0;

  constructor(
    private readonly reader: Reader,
    private readonly first: number,
  ) {}

  /** A step may be asked about twice. */
  isNew(value: number): boolean {
    const { step } = this.reader;
    const interval = intervalOf(step);
    if (step < this.step || this.step === 0 || interval !== intervalOf(this.step))
      this.before = this.valueBefore(interval);
    else if (step > this.step) this.before = this.value;
    [this.step, this.value, this.lastOf[interval]] = [step, value, value];
    return value !== this.before;
  }

  private valueBefore(interval: number): number {
    for (let i = Math.min(interval, this.lastOf.length) - 1; i >= 0; i--) {
      const value = this.lastOf[i];
      if (value !== undefined) return value;
    }
    return this.first;
  }
}

/** Fires on each move, with the frontier's new length. */
export function moveProbeOf(bound: Bound, { first, terrain }: Episode): Probe {
  const { recording, binding } = bound;
  if (bound.frontier) return listMoves(recording, bound, first);
  return frameMoves(
    recording,
    bound,
    binding.isGuarded ? () => isBlockedCall(bound, terrain) : null,
  );
}

/** The same where no maze is known yet, so a call for a wall is a move too. */
export function everyMove(recording: Recording, walker: Walker, first: FirstMove): Probe {
  return walker.frontier
    ? listMoves(recording, walker, first)
    : frameMoves(recording, walker, null);
}

/** Whether the search has just called itself for a cell that it will not enter. */
export function isBlockedCall(bound: Bound, terrain: Terrain): boolean {
  const { top, step } = bound.reader;
  const cell = top?.entered === step && top.depth > bound.root.depth && bound.cellOf(top);
  return cell ? terrain.blocks(cell, bound.binding.rule) : false;
}

function listMoves(recording: Recording, walker: Walker, first: FirstMove): Probe {
  const { reader, root, frontier } = walker;
  const fills = fillsOf(recording.program);
  const novelty = new Novelty(reader, first.lengthBefore);
  recording.at(first.step);
  return {
    from: first.step,
    writes: frontier?.counters(),
    after: [...fills, ...(walker.isHeap ? comparisonEnds(recording.program) : [])],
    // A search that is called again begins with nothing, whatever the last one left.
    points: walker.isRecursive ? [] : [root.code.entry],
    measure() {
      if (!walker.isSearching) return null;
      if (!walker.isRecursive && reader.top?.entered === reader.step) {
        if (reader.depth === root.depth) novelty.isNew(0);
        return null;
      }
      const { next } = reader;
      if ((next && fills.has(next)) || !frontier?.isWhole) return null;
      if (walker.isHeap && next?.kind === "enter") return null;
      const length = walker.frontierLength;
      return novelty.isNew(length) ? length : null;
    },
  };
}

/** A heap is in order only after its last call of the user's `operator<`, which takes steps. */
function comparisonEnds({ functions }: Program): StepPoint[] {
  return functions
    .flatMap(({ isHidden, instructions }) => (isHidden ? instructions : []))
    .flatMap((each) => (each.kind === "call" && !each.callee.isHidden ? [each.resume] : []));
}

function frameMoves(
  recording: Recording,
  walker: Walker,
  isBlocked: (() => boolean) | null,
): Probe {
  const { reader, root } = walker;
  const from = root.entered;
  const points = [root.code.entry, ...resumePoints(recording.program, root.code)];
  if (!isBlocked) return { from, points, measure: () => walker.frontierLength };
  const novelty = new Novelty(reader, 0);
  return {
    from,
    points,
    measure() {
      const length = walker.frontierLength - Number(isBlocked());
      return novelty.isNew(length) ? length : null;
    },
  };
}
