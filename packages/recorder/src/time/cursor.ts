import type { Machine } from "@mazestep/machine";
import { Reader, type Placer } from "../values/reader";
import type { Checkpoints } from "./checkpoints";
import { compareInstants, isStop, type Instant, type Stop } from "./instant";
import type { Moment } from "./moment";
import type { Points } from "./points";
import { runToStop } from "./stop";
import type { Work } from "./work";

/**
 * Shares one machine among all the readers of a run. The machine moves only when a reader is used,
 * so a read that looks at nothing costs no seek.
 */
export class Cursor implements Placer {
  readonly live: Reader;
  placed: Reader | null = null;
  /** The instants of the reads in progress, innermost last. */
  private readonly wanted: Instant[] = [];
  private isRunning = false;
  /** The job in slices that has left the machine where it stands. Any move first notes that place. */
  private paused: { resume?: () => void } | null = null;
  private latestStop: { stop: Stop; moment: Moment | null } | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly checkpoints: Checkpoints,
    private readonly points: () => Points,
  ) {
    this.live = new Reader(machine, this, () => this.moveToInnermost());
  }

  read<Result>(instant: Instant, look: (reader: Reader) => Result): Result {
    this.release();
    this.wanted.push(instant);
    try {
      return look(new Reader(this.machine, this, () => this.moveTo(instant)));
    } finally {
      this.wanted.pop();
      this.placed = null;
    }
  }

  /** Lets `job` run the machine on from just after `step`. The live reader follows it. */
  runFrom<Result>(step: number, job: (live: Reader) => Result): Result {
    this.moveTo(step);
    return this.running(job);
  }

  /** Moves to just after `step`, in slices. */
  *approach(step: number): Work<void> {
    this.prepareToMove();
    yield* this.inSlices(this.checkpoints.seeking(step));
  }

  /** The same as `runFrom`, for a job in slices. */
  *runInSlices<Result>(step: number, job: Work<Result>): Work<Result> {
    yield* this.approach(step);
    return yield* this.inSlices(job);
  }

  /** The same, for a job that leaves the machine unfit to run on. The next seek takes it back. */
  *tryInSlices<Result>(step: number, job: Work<Result>): Work<Result> {
    yield* this.approach(step);
    this.interrupt();
    return yield* this.inSlices(job);
  }

  /** Null if the run has no such stop. */
  momentOfStop(stop: Stop): Moment | null {
    const { latestStop } = this;
    return latestStop && compareInstants(latestStop.stop, stop) === 0
      ? latestStop.moment
      : this.enterStop(stop);
  }

  private interrupt(): void {
    this.latestStop = null;
    this.checkpoints.interrupt();
  }

  /** Between the slices, others may move the machine anywhere. */
  private *inSlices<Result>(job: Work<Result>): Work<Result> {
    for (;;) {
      const slice = this.running(() => job.next());
      if (slice.done) return slice.value;
      const pause: typeof this.paused = (this.paused = {});
      yield;
      if (pause.resume) {
        this.prepareToMove();
        this.latestStop = null;
        pause.resume();
      }
      this.paused = null;
    }
  }

  private running<Result>(job: (live: Reader) => Result): Result {
    [this.placed, this.isRunning] = [this.live, true];
    try {
      return job(this.live);
    } finally {
      [this.placed, this.isRunning] = [null, false];
    }
  }

  private prepareToMove(): void {
    this.release();
    if (this.paused) this.paused.resume = this.checkpoints.bookmark();
    this.paused = null;
  }

  private moveToInnermost(): void {
    const instant = this.wanted.at(-1);
    if (instant === undefined) throw new Error("The live reader needs a read or a probe");
    this.moveTo(instant);
  }

  private moveTo(instant: Instant): void {
    this.prepareToMove();
    const { checkpoints, latestStop } = this;
    if (!isStop(instant)) return checkpoints.seek(instant);
    const isThere =
      checkpoints.isInterrupted && latestStop && compareInstants(latestStop.stop, instant) === 0;
    if (!isThere) this.enterStop(instant);
  }

  private enterStop(stop: Stop): Moment | null {
    this.moveTo(stop.step);
    this.interrupt();
    const moment = this.running((live) => runToStop(this.machine, live, this.points(), stop.part));
    this.latestStop = { stop, moment };
    return moment;
  }

  private release(): void {
    if (this.isRunning) throw new Error("A probe can read only the step that it fires in");
    this.placed = null;
  }
}
