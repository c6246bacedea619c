import type { Work } from "@mazestep/recorder";

/** Resolves once waiting messages have had their turn. */
export type Pause = () => Promise<void>;

/** Runs long jobs a slice at a time, so that they can be cancelled. */
export class Slicer {
  /** Half a frame, so a key press never waits longer than that for its turn. */
  static readonly SLICE_MS = 8;
  private generation = 0;

  constructor(
    readonly pause: Pause,
    private readonly sliceMs: number = Slicer.SLICE_MS,
  ) {}

  cancel(): void {
    this.generation++;
  }

  /** One whose jobs are not cancelled with these. */
  another(): Slicer {
    return new Slicer(this.pause);
  }

  /** Runs a job whose code must be fetched first. It can be cancelled meanwhile too. */
  async runWith<Code, Result>(
    loading: Promise<Code>,
    job: (code: Code) => Work<Result>,
  ): Promise<Result | null> {
    const { generation } = this;
    const code = await loading;
    return generation === this.generation ? this.run(job(code)) : null;
  }

  /** Works until the job is done, or the time of one slice is up. */
  oneSlice<Result>(work: Work<Result>): IteratorResult<void, Result> {
    const deadline = Date.now() + this.sliceMs;
    for (;;) {
      const slice = work.next();
      if (slice.done || Date.now() >= deadline) return slice;
    }
  }

  /** Null if it was cancelled. */
  async run<Result>(work: Work<Result>): Promise<Result | null> {
    const { generation } = this;
    while (generation === this.generation) {
      const slice = this.oneSlice(work);
      if (slice.done) return slice.value;
      await this.pause();
    }
    return null;
  }
}
