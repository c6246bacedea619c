import { finish, isStop, loadCodec, loadCpp, needsCpp, record } from "@mazestep/recorder";
import type {
  CompileFinding,
  Direction,
  Instant,
  Recording,
  RuntimeFinding,
  Track,
  Work,
} from "@mazestep/recorder";
import type { Binding } from "../binding/binding";
import { propose } from "../binding/proposal/propose";
import { Unbound } from "../binding/scope";
import type { Position } from "../position";
import { openSearch } from "../search/open";
import { positionOf, stepAt } from "../search/positions";
import type { Search } from "../search/search";
import type { Project } from "./project";

export type Finding = CompileFinding | RuntimeFinding;

export type Unit = "line" | "try" | "move";

/** How many slices of binding go with each interval that is asked for. */
const BINDING_SLICES = 8;

/** Loads C++, which is large, if this project needs it. */
export async function prepare(project: Project): Promise<void> {
  if (needsCpp(project.files, project)) await loadCpp();
  await loadCodec(project.encoding);
}

/** A project that compiled: its recording and, once that has reached it, its search. */
export class Run {
  search: Search | null = null;
  /** The project's own, or else the proposal, once there is one. */
  binding: Binding | null;
  /** The name that the binding needs and the program lacks. */
  missing: string | null = null;
  /** A walk through a table. Stored positions may count its moves, as those of a maze. */
  private tableWalk: Search | null = null;
  private binder: Work<void> | null;

  private constructor(
    readonly project: Project,
    readonly recording: Recording,
    private readonly warnings: readonly CompileFinding[],
    before: Run | undefined,
  ) {
    this.binding =
      project.binding === undefined ? (before?.proposalFor(project) ?? null) : project.binding;
    this.binder = project.binding === null ? null : this.bind();
    this.advance();
  }

  /** The findings alone, if it does not compile. `before` is the run that it takes the place of. */
  static open(project: Project, before?: Run): Run | CompileFinding[] {
    const { recording, findings } = record(project.files, project);
    return recording ? new Run(project, recording, findings, before) : findings;
  }

  get findings(): Finding[] {
    return [...this.warnings, ...this.recording.findings];
  }

  get moveCount(): number {
    return this.search ? finish(this.search.moves.upTo()).count : 0;
  }

  /** Whether it has its search, if it will ever have one. */
  get isBound(): boolean {
    return this.binder === null;
  }

  /** Whether the run has ended, and has its search if it will ever have one. */
  get isSettled(): boolean {
    return this.recording.ending !== null && this.isBound;
  }

  /** Records at least one more interval, unless the run has ended. */
  advance(): void {
    this.recording.advance();
    for (let i = 0; i < BINDING_SLICES && this.binder; i++) this.work();
  }

  /** The binding comes first: what is recorded before it must be replayed for its moves. */
  work(): void {
    if (!this.binder) this.recording.advance();
    else if (this.binder.next().done) this.binder = null;
  }

  *recordToEnd(): Work<void> {
    while (!this.isSettled) yield this.work();
  }

  /** The same, for a report. That asks little of tries and exits, which are most of the events. */
  *recordForReport(): Work<void> {
    while (this.binder) yield this.work();
    const { search, recording } = this;
    if (search) for (const track of [search.tries, search.exits]) recording.unfollow(track);
    yield* this.recordToEnd();
  }

  positionOf(instant: Instant): Position {
    if (!isStop(instant)) return positionOf(this.search, instant);
    return { ...positionOf(this.search, instant.step), part: instant.part };
  }

  /** A stop that an edit has taken away gives way to the start of its step, or to the step before. */
  instantAt(position: Position): Instant {
    const step = this.stepAt(position);
    const stops =
      position.part === undefined ? [] : [position.part, 0].map((part) => ({ step, part }));
    return stops.find((stop) => this.recording.hasStop(stop)) ?? step;
  }

  stepAt(position: Position): number {
    const { search, tableWalk, project, recording } = this;
    const isByMoves = position.move > 0 || position.tries > 0 || position.steps < 0;
    if (isByMoves || !search)
      return stepAt(isByMoves ? (search ?? tableWalk) : null, recording.length, position);
    // Steps that go past the first move were counted from the start, when no maze was known.
    const step = stepAt(search, recording.length, position);
    const isFromStart = project.binding === undefined && step < search.opening + position.steps;
    return isFromStart ? stepAt(null, recording.length, position) : step;
  }

  /** The nearest event of any of the tracks, recording on if it must. Null if there is none. */
  *nearest(tracks: readonly Track[], step: number, direction: Direction): Work<number | null> {
    for (let from = step; ;) {
      const { length, ending } = this.recording;
      const steps: number[] = [];
      for (const track of tracks) {
        const event = yield* track.find(from, direction);
        if (event) steps.push(event.step);
      }
      if (steps.length > 0) return direction > 0 ? Math.min(...steps) : Math.max(...steps);
      if (direction < 0 || ending) return null;
      from = Math.max(from, length);
      yield this.advance();
    }
  }

  /** One press of Step or Back. Null at either end. */
  *neighbour(step: number, unit: Unit, direction: Direction): Work<number | null> {
    const { search, recording } = this;
    if (!search || unit === "line") {
      if (step + direction > recording.length) this.advance();
      return step + direction >= 1 && step + direction <= recording.length
        ? step + direction
        : null;
    }
    if (direction > 0 && step < search.opening) return search.opening;
    const found = yield* this.nearest(
      unit === "move" ? [search.moves] : [search.moves, search.tries],
      step,
      direction,
    );
    const edge = direction > 0 ? recording.length : search.opening;
    return found ?? ((edge - step) * direction > 0 ? edge : null);
  }

  /** More input changes nothing in a search that has ended, so it need not be found again. */
  private proposalFor(next: Project): Binding | null {
    const { project, search } = this;
    const basisOf = (each: Project): string =>
      JSON.stringify([each.files, each.language, each.encoding, each.seed, each.binding]);
    const isContinued =
      basisOf(project) === basisOf(next) &&
      !project.isInputClosed &&
      (next.input ?? "").startsWith(project.input ?? "");
    return isContinued && search && finish(search.ends.nth(1)) ? this.binding : null;
  }

  private *bind(): Work<void> {
    const { recording } = this;
    const proposal = this.binding ? null : yield* propose(recording);
    if (proposal?.isMaze) this.binding = proposal.binding;
    try {
      if (this.binding) this.search = yield* openSearch(recording, this.binding);
      else if (proposal) this.tableWalk = yield* openSearch(recording, proposal.binding);
    } catch (error) {
      if (!(error instanceof Unbound)) throw error;
      this.missing = error.missing;
    }
  }
}
