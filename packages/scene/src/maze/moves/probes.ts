import { resumePoints } from "@mazestep/recorder";
import type { Probe, Program, Reader, Recording, StepPoint } from "@mazestep/recorder";
import { fillsOf } from "../memory/fills";
import type { Bound } from "../memory/bound";
import type { Terrain } from "../memory/terrain";
import type { Walker } from "../memory/walker";
import type { FirstMove } from "./first-move";
import { Novelty } from "./novelty";

/** Fires on each move, with the frontier's new length. */
export interface MoveProbe extends Probe {
  readonly measure: () => number | null;
  /** Whether the move that was just measured made the frontier longer. */
  hasGained(): boolean;
}

/** Without `isBlocked`, as while no maze is known, a call for a wall counts as a move too. */
export function moveProbeOf(
  recording: Recording,
  walker: Walker,
  first: FirstMove,
  isBlocked: (() => boolean) | null = null,
): MoveProbe {
  return walker.frontier
    ? listMoves(recording, walker, first)
    : frameMoves(recording, walker, isBlocked);
}

/** Whether the search has just called itself for a cell that it will not enter. */
export function isBlockedCall(bound: Bound, terrain: Terrain): boolean {
  const { reader } = bound;
  const top = reader.isEntering ? reader.top : null;
  const cell = top && top.depth > bound.root.depth && bound.cellOf(top);
  return cell ? terrain.blocks(cell, bound.binding.rule) : false;
}

function listMoves(recording: Recording, walker: Walker, first: FirstMove): MoveProbe {
  const { reader, root, frontier, isRecursive, isHeap } = walker;
  const fills = fillsOf(recording.program);
  const novelty = new Novelty(first.lengthBefore);
  const mayBeUnfinished = fills.size > 0 || isHeap;
  function isUnfinished(): boolean {
    const { next } = reader;
    return next !== null && (fills.has(next) || (isHeap && next.kind === "enter"));
  }
  function measure(step: number): number | null {
    if (!walker.isSearching) return null;
    if (!isRecursive && reader.isEntering) {
      if (reader.depth === root.depth) novelty.isNew(step, 0);
      return null;
    }
    if ((mayBeUnfinished && isUnfinished()) || !frontier?.isWhole) return null;
    const { length } = frontier;
    return novelty.isNew(step, length) ? length : null;
  }
  return {
    from: first.step,
    writes: recording.read(first.step, () => frontier?.counters()),
    after: [...fills, ...(isHeap ? comparisonEnds(recording.program) : [])],
    // A search that is called again begins with nothing, whatever the last one left.
    points: isRecursive ? [] : [root.code.entry],
    hasGained: () => novelty.hasRisen,
    measure: oncePerStep(reader, measure),
  };
}

/** Several probes ask the same in one step, so it is worked out only once. */
export function oncePerStep<Value>(reader: Reader, work: (step: number) => Value): () => Value {
  let measured = 0;
  let value: Value;
  return () => {
    const { step } = reader;
    if (step !== measured) value = work(step);
    measured = step;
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
  const hasGained = (): boolean => reader.isEntering;
  if (!isBlocked) return { from, points, hasGained, measure: () => walker.frontierLength };
  const novelty = new Novelty(0);
  const measure = oncePerStep(reader, (step) => {
    const length = walker.frontierLength - Number(isBlocked());
    return novelty.isNew(step, length) ? length : null;
  });
  return { from, points, hasGained, measure };
}
