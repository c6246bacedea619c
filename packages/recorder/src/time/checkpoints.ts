import { Register, retainedBytes, type Machine, type Snapshot } from "@mazestep/machine";

/** Steps between checkpoints, and per tally. One replays in well under a millisecond. */
export const INTERVAL = 16_384;

/** At this size every other checkpoint is dropped. */
const HISTORY_BYTES = 48 << 20;

/** A long seek leaves a scratch checkpoint this far behind its target, for the next steps back. */
const SCRATCH_LEAD = 1024;

/** One picture takes several seeks: now, the last save, a frame's entry. */
const SCRATCH_COUNT = 8;

const stepOf = (snapshot: Snapshot): number => snapshot.registers[Register.step];

/** Brings the machine to any step that has been run. Nothing else knows of snapshots. */
export class Checkpoints {
  /** The nth is at step `n × spacing`. */
  private kept: Snapshot[];
  private spacing = INTERVAL;
  private bytes = 0;
  private readonly scratch: Snapshot[] = [];

  constructor(
    private readonly machine: Machine,
    private budget: number = HISTORY_BYTES,
  ) {
    this.kept = [machine.state.memory.snapshot()];
  }

  /** Call at the end of each new interval. */
  offer(): void {
    if (this.machine.step % this.spacing !== 0) return;
    const snapshot = this.machine.state.memory.snapshot();
    this.kept.push(snapshot);
    this.bytes += snapshot.addedBytes;
    if (this.bytes > this.budget) this.thin();
  }

  seek(step: number): void {
    const { machine } = this;
    if (machine.step === step) return;
    let nearest = this.kept[Math.min(Math.floor(step / this.spacing), this.kept.length - 1)];
    for (const snapshot of this.scratch) {
      if (stepOf(snapshot) <= step && stepOf(snapshot) > stepOf(nearest)) nearest = snapshot;
    }
    if (machine.step > step || machine.step < stepOf(nearest))
      machine.state.memory.restore(nearest);
    if (step - machine.step > 2 * SCRATCH_LEAD) {
      machine.run(step - SCRATCH_LEAD);
      this.scratch.push(machine.state.memory.snapshot());
      if (this.scratch.length > SCRATCH_COUNT) this.scratch.shift();
    }
    machine.run(step);
  }

  private thin(): void {
    this.spacing *= 2;
    this.kept = this.kept.filter((_, index) => index % 2 === 0);
    this.bytes = retainedBytes(this.kept);
    // A program whose memory alone nears the budget would otherwise be thinned to nothing.
    this.budget = Math.max(this.budget, 1.25 * this.bytes);
  }
}
