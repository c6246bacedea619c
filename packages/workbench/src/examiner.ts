import { notLoaded, prepare } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type * as Repair from "@mazestep/repair";
import type { Exam, HintSearch, Results, Solved } from "@mazestep/repair";
import { Slicer, type Pause } from "./slicer";

/**
 * Checks cases and searches for hints, apart from what is open. These jobs have a slicer of their
 * own, so stepping goes on beside them. A new job cancels the one before, which then gives null.
 */
export class Examiner {
  private readonly slicer: Slicer;
  private share = 0;
  private checked: { readonly key: string; readonly results: Results } | null = null;
  private readonly onProgress = (share: number): void => void (this.share = share);

  constructor(pause: Pause) {
    this.slicer = new Slicer(pause);
  }

  check(exam: Exam): Promise<Results | null> {
    return this.start(exam, (repair) => this.resultsOf(repair, exam, this.onProgress));
  }

  /** The exam's project is a solution, and gives the cases their expected outputs. */
  solve(exam: Exam): Promise<Solved | null> {
    return this.start(exam, (repair) => repair.solveCases(exam, this.onProgress));
  }

  hint(exam: Exam): Promise<HintSearch | null> {
    return this.start(exam, (repair) => this.search(repair, exam));
  }

  /** How much of the job in progress is done, from 0 to 1. A search may end well before 1. */
  progress(): number {
    return this.share;
  }

  cancel(): void {
    this.share = 0;
    this.slicer.cancel();
  }

  private start<Result>(
    { project }: Exam,
    job: (repair: typeof Repair) => Work<Result>,
  ): Promise<Result | null> {
    this.cancel();
    const loading = Promise.all([import("@mazestep/repair"), prepare(project)]).catch(notLoaded);
    return this.slicer.runWith(loading, ([repair]) => job(repair));
  }

  private *resultsOf(
    repair: typeof Repair,
    exam: Exam,
    onProgress?: (share: number) => void,
  ): Work<Results> {
    const key = JSON.stringify(exam);
    if (this.checked?.key !== key)
      this.checked = { key, results: yield* repair.checkCases(exam, onProgress) };
    return this.checked.results;
  }

  private *search(repair: typeof Repair, exam: Exam): Work<HintSearch> {
    return yield* repair.findHint(exam, yield* this.resultsOf(repair, exam), this.onProgress);
  }
}
