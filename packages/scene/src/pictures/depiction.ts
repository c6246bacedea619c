import { Run, stepAt, type Beats, type CompileFinding } from "@mazestep/debugger";
import type { Position, Runnable } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { OpenPicture, Proposal } from "../contract/picture";
import { Unbound } from "../shapes/scope";
import { PICTURES, type AnyForms, type Binding } from "./list";

/** Everything that decides a run and its picture. */
export interface Project extends Runnable {
  /** Left out, one is proposed. Null says that there is no picture. */
  readonly binding?: Binding | null;
}

/** A run and, once the run has come to it, its picture. */
export class Depiction {
  picture: OpenPicture<AnyForms> | null = null;
  /** The project's own, or else the proposal, once there is one. */
  binding: Binding | null;
  /** The name that the binding needs and the program lacks. */
  missing: string | null = null;

  private constructor(
    readonly project: Project,
    readonly run: Run,
    before: Depiction | undefined,
  ) {
    const { binding } = project;
    this.binding = binding === undefined ? (before?.proposalFor(project) ?? null) : binding;
    if (binding !== null) run.study(this.bind());
    run.advance();
  }

  /** The findings alone, if it does not compile. `before` is the one that it takes the place of. */
  static open(project: Project, before?: Depiction): Depiction | CompileFinding[] {
    const run = Run.open(project);
    return run instanceof Run ? new Depiction(project, run, before) : run;
  }

  *proposals(wanted: "best" | "all"): Work<Proposal<AnyForms>[]> {
    const proposals: Proposal<AnyForms>[] = [];
    for (const picture of PICTURES) proposals.push(...(yield* picture.propose(this.run, wanted)));
    return proposals.sort((a, b) => Number(b.isLikely) - Number(a.isLikely));
  }

  private *bind(): Work<void> {
    const { run, project } = this;
    const [proposal] = this.binding ? [] : yield* this.proposals("best");
    const binding = this.binding ?? proposal?.binding;
    const isDrawn = proposal?.isLikely !== false;
    if (isDrawn) this.binding = binding ?? null;
    try {
      const kind = PICTURES.find((each) => each.kind === binding?.kind);
      const picture = kind && binding ? yield* kind.open(run, binding.data) : null;
      if (isDrawn) [this.picture, run.beats] = [picture, picture?.beats ?? null];
      if (picture?.beats && project.binding === undefined)
        run.migrate = migration(run, picture.beats);
    } catch (error) {
      if (!(error instanceof Unbound)) throw error;
      if (isDrawn) this.missing = error.missing;
    }
  }

  /** More input changes nothing in a picture that is complete, so it need not be found again. */
  private proposalFor(next: Project): Binding | null {
    const { project } = this;
    const basisOf = (each: Project): string =>
      JSON.stringify([each.files, each.language, each.encoding, each.seed, each.binding]);
    const isContinued =
      basisOf(project) === basisOf(next) &&
      !project.isInputClosed &&
      (next.input ?? "").startsWith(project.input ?? "");
    return isContinued && this.picture?.isComplete ? this.binding : null;
  }
}

/**
 * A stored position may count steps where the run now has moves, or moves where it now has none.
 * This finds the step that it meant.
 */
function migration(run: Run, proposed: Beats): (position: Position) => number | null {
  return (position) => {
    const { length } = run.recording;
    const isByMoves = position.move > 0 || position.tries > 0 || position.steps < 0;
    if (!run.beats) return isByMoves ? stepAt(proposed, length, position) : null;
    // Steps that go past the first move were counted from the start of the run.
    const isFromStart =
      !isByMoves && stepAt(proposed, length, position) < proposed.opening + position.steps;
    return isFromStart ? stepAt(null, length, position) : null;
  };
}
