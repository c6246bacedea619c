import { intervalOf, resumePoints } from "@mazestep/recorder";
import type { Probe, Program, Reader, Recording, StepPoint } from "@mazestep/recorder";
import { fillsOf } from "../../shapes/fills";
import type { Bound } from "../memory/bound";
import type { Terrain } from "../memory/terrain";
import type { Walker } from "../memory/walker";
import type { FirstMove } from "./first-move";

/** Fires on each move, with the frontier's new length. */
export interface MoveProbe extends Probe {
  readonly measure: () => number | null;
  /** Whether the move that was just measured made the frontier longer. */
  hasGained(): boolean;
}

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

  get hasRisen(): boolean {
    return this.value > this.before;
  }

  /** Asking twice about one step gives the same answer. */
  isNew(value: number): boolean {
    const { step } = this.reader;
    const interval = intervalOf(step);
    if (step < this.step || this.step === 0 || interval !== intervalOf(this.step))
      this.before = this.valueBefore(interval);
    else if (step > this.step) this.before = this.value;
    this.step = step;
    this.value = this.lastOf[interval] = value;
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

export function moveProbeOf(bound: Bound, first: FirstMove, terrain: Terrain): MoveProbe {
  const { recording, binding } = bound;
  if (bound.frontier) return listMoves(recording, bound, first);
  return frameMoves(
    recording,
    bound,
    binding.isGuarded ? () => isBlockedCall(bound, terrain) : null,
  );
}

/** The move probe for when no maze is known yet. A call for a wall then counts as a move too. */
export function everyMove(recording: Recording, walker: Walker, first: FirstMove): MoveProbe {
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

function listMoves(recording: Recording, walker: Walker, first: FirstMove): MoveProbe {
  const { reader, root, frontier } = walker;
  const fills = fillsOf(recording.program);
  const novelty = new Novelty(reader, first.lengthBefore);
  function measure(): number | null {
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
  }
  return {
    from: first.step,
    writes: recording.read(first.step, () => frontier?.counters()),
    after: [...fills, ...(walker.isHeap ? comparisonEnds(recording.program) : [])],
    // A search that is called again begins with nothing, whatever the last one left.
    points: walker.isRecursive ? [] : [root.code.entry],
    hasGained: () => novelty.hasRisen,
    measure: oncePerStep(reader, measure),
  };
}

/** Several probes call this measure in the same step, so it is worked out only once. */
function oncePerStep(reader: Reader, measure: MoveProbe["measure"]): MoveProbe["measure"] {
  let measured = 0;
  let value: number | null = null;
  return () => {
    if (reader.step !== measured) value = measure();
    measured = reader.step;
    return value;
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
): MoveProbe {
  const { reader, root } = walker;
  const from = root.entered;
  const points = [root.code.entry, ...resumePoints(recording.program, root.code)];
  const hasGained = (): boolean => reader.top?.entered === reader.step;
  if (!isBlocked) return { from, points, hasGained, measure: () => walker.frontierLength };
  const novelty = new Novelty(reader, 0);
  return {
    from,
    points,
    hasGained,
    measure() {
      const length = walker.frontierLength - Number(isBlocked());
      return novelty.isNew(length) ? length : null;
    },
  };
}
