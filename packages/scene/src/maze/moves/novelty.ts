import { INTERVAL, intervalOf } from "@mazestep/recorder";

/**
 * Lets a probe pass over a value that is the same as the one before. It remembers the last value of
 * each interval, so the intervals must first be run in order; after that any may be replayed.
 */
export class Novelty {
  /** By interval: the last step that has been asked about, and its value. */
  private readonly lastSteps: number[] = [];
  private readonly lastValues: number[] = [];
  private interval = 0;
  private step = 0;
  private before = 0;
  private value = 0;

  constructor(private readonly first: number) {}

  get hasRisen(): boolean {
    return this.value > this.before;
  }

  /** Asking twice about one step gives the same answer. */
  isNew(step: number, value: number): boolean {
    if (step < this.step || this.step === 0 || step > (this.interval + 1) * INTERVAL)
      this.moveTo(step);
    else if (step > this.step) this.before = this.value;
    this.step = step;
    this.value = value;
    return value !== this.before;
  }

  private moveTo(step: number): void {
    const interval = intervalOf(step);
    const { lastSteps, lastValues } = this;
    // A replay may stop short of the interval's end.
    if (this.step > (lastSteps[this.interval] ?? 0)) {
      lastSteps[this.interval] = this.step;
      lastValues[this.interval] = this.value;
    }
    // The first run of an interval may have paused, and now goes on.
    let earlier = step > lastSteps[interval] ? interval : Math.min(interval, lastValues.length) - 1;
    while (earlier >= 0 && lastSteps[earlier] === undefined) earlier--;
    this.before = earlier < 0 ? this.first : lastValues[earlier];
    this.interval = interval;
  }
}
