import { navigate, notLoaded, type Command, type Position, type Unit } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { Rules } from "@mazestep/repair";
import type { Depiction, Project } from "@mazestep/scene";
import type * as Teaching from "@mazestep/teaching";
import type {
  Anchor,
  Demands,
  Loss,
  Question,
  Script,
  Slide,
  Topic,
  Trial,
} from "@mazestep/teaching";
import type { Slicer } from "./slicer";
import type { WorkbenchState } from "./state";

export const loadTeaching = (): Promise<typeof Teaching> =>
  import("@mazestep/teaching").catch(notLoaded);

/**
 * Runs the jobs of teaching: finding a tour's stop, finding a question, and checking an exercise.
 * They have a slicer of their own, so stepping does not cancel them. A new job cancels the one
 * before, which then gives null. Side by side, they are about the right run.
 */
export class Teacher {
  private readonly slicer: Slicer;
  private readonly lossSlicer: Slicer;

  constructor(private readonly state: WorkbenchState) {
    this.slicer = state.slicer.another();
    this.lossSlicer = state.slicer.another();
  }

  /** What each press of the clicker shows at a tour's stop. */
  slides(script: Script): Promise<Slide[] | Loss | null> {
    return this.study(({ slidesOf }) => slidesOf(this.state.depictions, script));
  }

  /** What a new stop needs to find the present moment again. */
  anchor(): Promise<Anchor | null> {
    const { position } = this.state;
    return this.study(({ anchorAt }, { run }) => anchorAt(run, position));
  }

  /** Which of the anchors the run lacks. Only another such job cancels this one. */
  async losses(anchors: readonly Anchor[]): Promise<(Loss | null)[] | null> {
    this.lossSlicer.cancel();
    const shown = this.state.depictions.at(-1);
    return shown
      ? this.lossSlicer.runWith(loadTeaching(), ({ lossesOf }) => lossesOf(shown, anchors))
      : null;
  }

  /** The first question at this step or later. With no topic, only a telling one is asked. */
  question(from: number, topic: Topic | null): Promise<Question | null> {
    return this.study(({ nextQuestion }, shown) =>
      nextQuestion(shown, this.state.depictions.at(-2), from, topic),
    );
  }

  /** Where the command would lead, or the step `limit` if that comes first. */
  stopShort(command: Command, unit: Unit, limit: number): Promise<Position | null> {
    const { runs, position } = this.state;
    return this.study(({ heldAt }, { run }) =>
      heldAt(run, limit, navigate(runs, position, unit, command)),
    );
  }

  /** Runs an answer on one input, apart from what is open. */
  check(project: Project, rules: Rules, demands: Demands = {}): Promise<Trial | null> {
    this.cancel();
    return this.slicer.runWith(loadTeaching(), ({ tryAnswer }) =>
      tryAnswer(project, rules, demands),
    );
  }

  cancel(): void {
    this.slicer.cancel();
  }

  private async study<Result>(
    job: (teaching: typeof Teaching, shown: Depiction) => Work<Result>,
  ): Promise<Result | null> {
    this.cancel();
    const shown = this.state.depictions.at(-1);
    return shown ? this.slicer.runWith(loadTeaching(), (teaching) => job(teaching, shown)) : null;
  }
}
