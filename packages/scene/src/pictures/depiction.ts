import { prepare, Run, type Beats, type CompileFinding } from "@mazestep/debugger";
import type { Runnable } from "@mazestep/debugger";
import { finish, type Work } from "@mazestep/recorder";
import type { OpenPicture, Proposal } from "../contract/picture";
import { Unbound } from "../shapes/scope";
import { formerStep } from "./former-positions";
import { PICTURES, type AnyForms, type Binding } from "./list";

/** Everything that decides a run and its picture. */
export interface Project extends Runnable {
  /** Left out, one is proposed. Null says that there is no picture. */
  readonly binding?: Binding | null;
}

interface Opening {
  /** The one that it takes the place of. */
  readonly before?: Depiction;
  /** Its beats will be asked for. Following them from the start spares a replay. */
  readonly isStepped?: boolean;
}

/** A run and, once the run has come to it, its picture. */
export class Depiction {
  picture: OpenPicture<AnyForms> | null = null;
  /** The project's own, or else the proposal, once there is one. */
  binding: Binding | null;
  /** The name that the binding needs and the program lacks. */
  missing: string | null = null;
  private isDoubted = false;
  private undrawn: Beats | null | undefined;

  private constructor(
    readonly project: Project,
    readonly run: Run,
    { before, isStepped }: Opening,
  ) {
    const { binding } = project;
    this.binding = binding === undefined ? (before?.proposalFor(project) ?? null) : binding;
    if (binding !== null) run.study(this.bind());
    run.migrate = (position) => {
      const drawn = this.picture?.beats ?? null;
      const maze = {
        drawn,
        isGiven: Boolean(binding),
        isDoubted: this.isDoubted,
        undrawn: () => (binding ? null : this.undrawnBeats()),
      };
      return formerStep(maze, run.recording.length, position);
    };
    if (isStepped && !this.binding) run.followOwnBeats();
  }

  /** Fetches the code that opening this project needs. */
  static async prepare(project: Project): Promise<void> {
    await Promise.all([prepare(project), !project.binding && Depiction.loadProposing()]);
  }

  static async loadProposing(): Promise<void> {
    await Promise.all(PICTURES.map((picture) => picture.loadProposing()));
  }

  /** The findings alone, if it does not compile. */
  static open(project: Project, opening: Opening = {}): Depiction | CompileFinding[] {
    return finish(Depiction.opening(project, opening));
  }

  /** The same in slices. It records the first interval, so that there is a step to show. */
  static *opening(project: Project, opening: Opening = {}): Work<Depiction | CompileFinding[]> {
    const run = Run.open(project);
    if (!(run instanceof Run)) return run;
    const depiction = new Depiction(project, run, opening);
    yield* run.advancing();
    return depiction;
  }

  *proposals(wanted: "best" | "all"): Work<Proposal<AnyForms>[]> {
    const proposals: Proposal<AnyForms>[] = [];
    for (const picture of PICTURES) proposals.push(...(yield* picture.propose(this.run, wanted)));
    return proposals.sort((a, b) => Number(b.isLikely) - Number(a.isLikely));
  }

  private *bind(): Work<void> {
    const [proposal] = this.binding ? [] : yield* this.proposals("best");
    this.isDoubted = proposal?.isLikely === false;
    this.binding ??= proposal?.isLikely ? proposal.binding : null;
    try {
      this.picture = this.binding && (yield* this.opened(this.binding));
      if (this.picture?.beats) this.run.countBy(this.picture.beats);
    } catch (error) {
      if (!(error instanceof Unbound)) throw error;
      this.missing = error.missing;
    }
  }

  private *opened({ kind, data }: Binding): Work<OpenPicture<AnyForms> | null> {
    const picture = PICTURES.find((each) => each.kind === kind);
    return picture ? yield* picture.open(this.run, data) : null;
  }

  /** The beats of a picture that could be drawn and is not, such as a maze that the user put away. */
  private undrawnBeats(): Beats | null {
    if (this.undrawn !== undefined || !this.run.isStudied) return this.undrawn ?? null;
    this.undrawn = null;
    const [proposal] = finish(this.proposals("best"));
    try {
      this.undrawn = (proposal && finish(this.opened(proposal.binding))?.beats) ?? null;
    } catch (error) {
      if (!(error instanceof Unbound)) throw error;
    }
    return this.undrawn;
  }

  /** More input changes nothing in a picture that is complete, so it need not be found again. */
  private proposalFor(next: Project): Binding | null {
    const { project } = this;
    const basisOf = (each: Project): string =>
      JSON.stringify([
        each.files,
        each.language,
        each.encoding,
        each.seed,
        each.args,
        each.binding,
      ]);
    const isContinued =
      basisOf(project) === basisOf(next) &&
      !project.isInputClosed &&
      (next.input ?? "").startsWith(project.input ?? "");
    return isContinued && this.picture?.isComplete ? this.binding : null;
  }
}
