import { navigate, type Command, type Position } from "@mazestep/debugger";
import { answersAtHand, type Answers, type Questions } from "./questions";
import type { WorkbenchState } from "./state";
import type { View } from "./view";

/** All that the page needs to draw a step. */
export interface Arrival {
  readonly view: View;
  readonly answers: Answers;
}

interface Driven {
  go(command: Command): Promise<View>;
  view(): View;
}

/** After a slower step nothing is foreseen, since a key for another way would have to wait for that. */
const QUICK_MS = 50;

/** Gives a view together with the quick answers to the panes' questions about it. */
export class Stepper {
  private lastMs = 0;

  constructor(
    private readonly state: WorkbenchState,
    private readonly workbench: Driven,
  ) {}

  go(command: Command, questions: Questions): Promise<Arrival> {
    return this.timed(async () => ({
      view: await this.workbench.go(command),
      answers: await answersAtHand(this.workbench, questions),
    }));
  }

  /** What `go` would give. The position stays as it is. Null if that would take long. */
  async foresee(command: Command, questions: Questions): Promise<Arrival | null> {
    const { state, workbench } = this;
    const { runs, position, unit, shown } = state;
    if (runs.length === 0 || this.lastMs > QUICK_MS) return null;
    return this.timed(async () => {
      const next = state.slicer.oneSlice(navigate(runs, position, unit, command));
      if (!next.done) return null;
      try {
        state.position = next.value;
        return { view: workbench.view(), answers: await answersAtHand(workbench, questions) };
      } finally {
        [state.position, state.shown] = [position, shown];
      }
    });
  }

  /** Goes to a position that was foreseen, and that the page has already drawn. */
  follow(position: Position): void {
    this.state.slicer.cancel();
    [this.state.position, this.state.shown] = [position, null];
  }

  private async timed<Result>(job: () => Promise<Result>): Promise<Result> {
    const start = Date.now();
    const result = await job();
    this.lastMs = Date.now() - start;
    return result;
  }
}
