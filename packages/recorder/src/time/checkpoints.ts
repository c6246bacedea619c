import {
  addedBytes,
  Register,
  retainedBytes,
  type Machine,
  type Snapshot,
} from "@mazestep/machine";
import type { ByteRange } from "../values/datum";
import { countWhile } from "./halving";
import { slicesUpTo } from "./slices";
import { finish, type Work } from "./work";

/** Steps per tally, and between the first checkpoints. */
export const INTERVAL = 16_384;

/**
 * A checkpoint costs as much as some 10,000 steps of WebAssembly. So they lie apart by a share of the
 * run so far, up to what replays in about a millisecond.
 */
const SPACING_SHARE = 1 / 32;
const LONG_SPACING = 16 * INTERVAL;

/** At this size every other checkpoint is dropped. */
const HISTORY_BYTES = 48 << 20;

/** And at this count. */
const MOST_KEPT = 2048;

/**
 * A checkpoint that would copy more pages than these waits for so many steps per further page, up
 * to a limit. Copying then takes a small share of the run, and a seek stays short.
 */
const FREE_PAGES = 16;
const STEPS_PER_PAGE = 2 * INTERVAL;
const LONGEST_WAIT = 256 * INTERVAL;

/**
 * A long seek leaves scratch checkpoints this far behind its target, for the next steps back. One
 * view goes back a step several times, and a short run's code is too cold to replay far for that.
 */
const SCRATCH_LEADS = [32 * INTERVAL, 1024, 24];

/** It leaves one at its target too, if its last few steps did this much work. */
export const HEAVY_WORK = 8_000_000;

/** The latest few steps that each did that much, such as a large sort, are never run whole again. */
const MOST_LANDMARKS = 3;

/** A slice takes some milliseconds. After each, heavy steps let other work in. */
export const WORK_PER_SLICE = 64 * INTERVAL;
const STEPS_PER_SLICE = 64 * INTERVAL;

/** One picture takes several seeks, and a study goes round a dozen samples for each variable. */
const SCRATCH_COUNT = 32;
const SCRATCH_BYTES = 32 << 20;

const stepOf = (snapshot: Snapshot): number => snapshot.registers[Register.step];

/** Brings the machine to any step that has been run. Nothing else knows of snapshots. */
export class Checkpoints {
  /** In the order of their steps. */
  private kept: Snapshot[];
  /** These three count effort: steps, and the work that takes time but no steps. */
  private spacing = INTERVAL;
  private latest = 0;
  private due = INTERVAL;
  private bytes = 0;
  private readonly scratch = new Set<Snapshot>();
  private landmarks: Snapshot[] = [];
  /** Set while the machine stands inside a step: how it was before that step. */
  private interrupted: Snapshot | null = null;

  constructor(
    private readonly machine: Machine,
    private budget: number = HISTORY_BYTES,
  ) {
    this.kept = [machine.state.memory.snapshot()];
  }

  /** Call at the end of each new interval, and after much work within one. */
  offer(): void {
    const { step, state } = this.machine;
    const { memory } = state;
    const effort = step + memory.spent;
    if (effort < this.due) return;
    const pages = memory.data.dirtyCount + memory.table.dirtyCount;
    const wait = Math.min((pages - FREE_PAGES) * STEPS_PER_PAGE, LONGEST_WAIT);
    this.due = this.latest + Math.max(wait, this.spacing);
    if (effort < this.due) return;
    this.spacing = Math.max(this.spacing, Math.min(SPACING_SHARE * effort, LONG_SPACING));
    [this.latest, this.due] = [effort, effort + this.spacing];
    const snapshot = memory.snapshot();
    this.bytes += addedBytes(snapshot, this.kept.at(-1));
    this.kept.push(snapshot);
    if (this.bytes > this.budget || this.kept.length > MOST_KEPT) this.thin();
  }

  /** Call just after a new step that did about so much work. */
  offerLandmark(work: number): void {
    if (work < HEAVY_WORK) return;
    this.landmarks = [...this.landmarks, this.machine.state.memory.snapshot()].slice(
      -MOST_LANDMARKS,
    );
  }

  get isInterrupted(): boolean {
    return this.interrupted !== null;
  }

  /** Call before running a part of a step. The next seek takes that part back. */
  interrupt(): void {
    this.interrupted = this.machine.state.memory.snapshot();
  }

  /** Gives what brings the machine back to where it stands, which may be inside a step. */
  bookmark(): () => void {
    const { memory } = this.machine.state;
    const [snapshot, interrupted] = [memory.snapshot(), this.interrupted];
    return () => {
      this.interrupted = interrupted;
      memory.restore(snapshot);
    };
  }

  seek(step: number): void {
    if (!this.setOutFor(step)) finish(this.runTo(step, Infinity));
  }

  /** The same in slices. */
  *seeking(step: number): Work<void> {
    if (!this.setOutFor(step)) yield* this.runTo(step, WORK_PER_SLICE);
  }

  /** The same as `seek`, from a machine that is unfit to run on. */
  seekAfresh(step: number): void {
    this.machine.state.memory.restore(this.nearestTo(step));
    finish(this.runTo(step, Infinity));
  }

  /** No step up to `step` wrote to these bytes later than this. */
  lastWriteBy(step: number, ranges: readonly ByteRange[]): number {
    const snapshot = this.kept[this.countBefore(step)];
    if (!snapshot) return step;
    const { memory } = this.machine.state;
    return ranges.reduce(
      (last, { address, size }) => Math.max(last, memory.lastWriteIn(snapshot, address, size)),
      0,
    );
  }

  private nearestTo(step: number): Snapshot {
    let nearest = this.kept[this.countBefore(step + 1) - 1];
    for (const snapshot of [...this.scratch, ...this.landmarks]) {
      if (stepOf(snapshot) <= step && stepOf(snapshot) > stepOf(nearest)) nearest = snapshot;
    }
    // A set keeps its order, so the one that was used longest ago is the first.
    if (this.scratch.delete(nearest)) this.scratch.add(nearest);
    return nearest;
  }

  /** Puts the machine where the way to a step is shortest. True if it stood there already. */
  private setOutFor(step: number): boolean {
    const { machine } = this;
    if (this.interrupted) machine.state.memory.restore(this.interrupted);
    this.interrupted = null;
    const isBehind = !machine.isInsideStep && machine.step <= step;
    if (isBehind && machine.step === step) return true;
    const nearest = this.nearestTo(step);
    if (!isBehind || machine.step < stepOf(nearest)) machine.state.memory.restore(nearest);
    return false;
  }

  private *runTo(step: number, work: number): Work<void> {
    const { machine } = this;
    const { memory } = machine.state;
    for (const lead of SCRATCH_LEADS) {
      if (step - machine.step <= 2 * lead) continue;
      yield* this.runStraightTo(step - lead, work);
      this.addScratch();
    }
    const before = memory.spent;
    yield* this.runStraightTo(step, work);
    if (memory.spent - before > HEAVY_WORK) this.addScratch();
  }

  private runStraightTo(step: number, work: number): Work<void> {
    const { machine } = this;
    return slicesUpTo(machine, step, () =>
      machine.run(Math.min(step, machine.step + STEPS_PER_SLICE), work),
    );
  }

  /** How many kept checkpoints lie before a step. */
  private countBefore(step: number): number {
    return countWhile(this.kept.length, (index) => stepOf(this.kept[index]) < step);
  }

  private addScratch(): void {
    const { scratch } = this;
    scratch.add(this.machine.state.memory.snapshot());
    for (const oldest of scratch) {
      const fits = scratch.size <= SCRATCH_COUNT && this.scratchBytes() <= SCRATCH_BYTES;
      if (fits || scratch.size <= SCRATCH_LEADS.length) return;
      scratch.delete(oldest);
    }
  }

  /** What they hold beyond the kept checkpoints, with which they share most of their pages. */
  private scratchBytes(): number {
    const inOrder = [...this.scratch].sort((a, b) => stepOf(a) - stepOf(b));
    return inOrder.reduce((bytes, snapshot, i) => {
      const kept = this.kept[this.countBefore(stepOf(snapshot) + 1) - 1];
      const isNearer = i > 0 && stepOf(inOrder[i - 1]) > stepOf(kept);
      return bytes + addedBytes(snapshot, isNearer ? inOrder[i - 1] : kept);
    }, 0);
  }

  private thin(): void {
    this.kept = this.kept.filter((_, index) => index % 2 === 0);
    this.spacing = Math.max(this.spacing, this.latest / this.kept.length);
    this.bytes = retainedBytes(this.kept);
    // A program whose memory alone nears the budget would otherwise be thinned to nothing.
    this.budget = Math.max(this.budget, 1.25 * this.bytes);
  }
}
