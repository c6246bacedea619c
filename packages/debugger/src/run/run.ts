import { finish, isStop, loadCodec, loadCpp, needsCpp, record } from "@mazestep/recorder";
import type { CompileFinding, Direction, Instant, Recording } from "@mazestep/recorder";
import type { RuntimeFinding, Track, Work } from "@mazestep/recorder";
import type { Alignment } from "./alignment";
import { positionOf, stepAt, type Beats } from "./beats";
import { OwnBeats } from "./own-beats";
import { END, OPENING, type Position } from "./position";
import { identityOf, type Runnable } from "./runnable";

export type Finding = CompileFinding | RuntimeFinding;

export type Unit = "line" | "try" | "move";

/** How many slices of study go with each interval that is asked for. */
const STUDY_SLICES = 8;

/** Loads C++, which is large, if this project needs it. */
export async function prepare(project: Runnable): Promise<void> {
  if (needsCpp(project.files, project)) await loadCpp();
  await loadCodec(project.encoding);
}

/** A track with few events takes many replays to search, so it is searched only up to `known`. */
function* nearerEvent(
  track: Track,
  from: number,
  direction: Direction,
  known: number | null,
): Work<number | null> {
  if (known === null) return (yield* track.find(from, direction))?.step ?? null;
  const job = direction > 0 ? track.between(from, known, 1) : track.between(known, from - 1);
  return (yield* job).last;
}

/** A project that compiled, and its recording. */
export class Run {
  /** Says which step a position with no pin means. Null leaves that to the run's beats. */
  migrate: (position: Position) => number | null = () => null;
  /** Set while the run stands beside one of other source. It then follows that run's positions. */
  alignment: Alignment | null = null;
  private studying: Work<void> | null = null;
  private given: Beats | null = null;
  private own: OwnBeats | null = null;
  private knownIdentity: number | null = null;

  private constructor(
    readonly project: Runnable,
    readonly recording: Recording,
    private readonly warnings: readonly CompileFinding[],
  ) {}

  /** The findings alone, if it does not compile. Nothing has been run yet: see `advance`. */
  static open(project: Runnable): Run | CompileFinding[] {
    const { recording, findings } = record(project.files, project);
    return recording ? new Run(project, recording, findings) : findings;
  }

  get findings(): Finding[] {
    return [...this.warnings, ...this.recording.findings];
  }

  /**
   * A picture's, or else the run's own. With none, the run is stepped by line. Its own are followed
   * only once they are asked for, so a run that nobody steps through is not slowed.
   */
  get beats(): Beats | null {
    return this.given ?? this.followOwnBeats().beats;
  }

  /** Call it before recording a run that will be stepped. Called later, it must replay the run. */
  followOwnBeats(): OwnBeats {
    return (this.own ??= new OwnBeats(this.recording));
  }

  /** Takes a picture's beats in the place of the run's own. */
  countBy(beats: Beats): void {
    this.own?.dropFrom(0);
    this.given = beats;
  }

  get identity(): number {
    return (this.knownIdentity ??= identityOf(this.project));
  }

  private get counts(): string {
    return this.beats?.counts ?? "steps";
  }

  get moveCount(): number {
    return this.beats ? finish(this.beats.moves.upTo()).count : 0;
  }

  /** Whether the search for the run's beats has finished. */
  get isStudied(): boolean {
    return this.studying === null;
  }

  get isSettled(): boolean {
    return this.recording.ending !== null && this.isStudied;
  }

  /**
   * Takes the job that finds the beats. The job runs before more is recorded, since it must replay
   * whatever is recorded ahead of it.
   */
  study(job: Work<void>): void {
    this.studying = job;
  }

  /** Records at least one more interval, unless the run has ended. */
  advance(): void {
    finish(this.advancing());
  }

  /** The same in slices. */
  *advancing(): Work<void> {
    yield* this.recording.advancing();
    for (let i = 0; i < STUDY_SLICES && this.studying; i++) yield this.work();
  }

  /** One slice of the study or, once that is done, of the recording. */
  work(): void {
    if (!this.studying) this.recording.advanceBriefly();
    else if (this.studying.next().done) this.studying = null;
  }

  *recordToEnd(): Work<void> {
    while (!this.isSettled) yield this.work();
  }

  /** Looks in what has been recorded. If that finds nothing, it records the rest and looks again. */
  *findInWhole<Found>(look: () => Work<Found | null>): Work<Found | null> {
    const isWhole = this.recording.ending !== null;
    const found = yield* look();
    if (found !== null || isWhole) return found;
    yield* this.recordToEnd();
    return yield* look();
  }

  positionOf(instant: Instant): Position {
    if (isStop(instant)) return { ...this.positionOf(instant.step), part: instant.part };
    const pin = { run: this.identity, step: instant, counts: this.counts };
    return { ...positionOf(this.beats, instant), pin };
  }

  /** Where this many moves are done. */
  positionOfMove(move: number): Position {
    const position = { ...OPENING, move };
    if (move > this.moveCount) return END;
    return this.positionOf(stepAt(this.beats, this.recording.length, position));
  }

  /** The same position, pinned to this run if it was taken in one before an edit. */
  repinned(position: Position): Position {
    const { pin } = position;
    const followed = this.followed(position);
    if (followed !== null) return this.positionOf(followed);
    if (!this.isSettled || pin?.counts !== this.counts) return position;
    return { ...position, pin: { ...pin, run: this.identity, step: this.stepAt(position) } };
  }

  /**
   * The instant at a position. If an edit has removed its stop, this is the stop at the start of
   * that step. If that is gone too, it is the whole step before.
   */
  instantAt(position: Position): Instant {
    const step = this.stepAt(position);
    const stops =
      position.part === undefined ? [] : [position.part, 0].map((part) => ({ step, part }));
    return stops.find((stop) => this.recording.hasStop(stop)) ?? step;
  }

  stepAt(position: Position): number {
    const { pin, move } = position;
    const { length } = this.recording;
    if (move === END.move) return length;
    const followed = this.followed(position);
    if (followed !== null) return followed;
    if (pin && (pin.run === this.identity || pin.counts !== this.counts))
      return Math.min(pin.step, length);
    return (pin ? null : this.migrate(position)) ?? stepAt(this.beats, length, position);
  }

  /** The step that goes with a position which was taken in the run beside this one. Else null. */
  private followed({ pin }: Position): number | null {
    const { alignment } = this;
    if (!alignment || !pin || pin.run === this.identity) return null;
    const other = alignment.sides.findIndex(({ identity }) => identity === pin.run);
    if (other < 0) return null;
    return alignment.across(other, Math.min(pin.step, alignment.sides[other].recording.length));
  }

  /** The nearest event of any of the tracks, recording on if it must. Null if there is none. */
  *nearest(tracks: readonly Track[], step: number, direction: Direction): Work<number | null> {
    for (let from = step; ;) {
      const { length, ending } = this.recording;
      let found: number | null = null;
      for (const track of tracks) {
        const nearer: number | null = yield* nearerEvent(track, from, direction, found);
        found = nearer ?? found;
      }
      if (found !== null) return found;
      if (direction < 0 || ending) return null;
      from = Math.max(from, length);
      yield yield* this.advancing();
    }
  }

  /** One press of Step or Back. Null at either end. */
  *neighbour(step: number, unit: Unit, direction: Direction): Work<number | null> {
    const { beats, recording } = this;
    if (!beats || unit === "line") {
      if (step + direction > recording.length) yield* this.advancing();
      return step + direction >= 1 && step + direction <= recording.length
        ? step + direction
        : null;
    }
    if (direction > 0 && step < beats.opening) return beats.opening;
    const found = yield* this.nearest(
      unit === "move" ? [beats.moves] : [beats.moves, beats.tries],
      step,
      direction,
    );
    const edge = direction > 0 ? recording.length : beats.opening;
    return found ?? ((edge - step) * direction > 0 ? edge : null);
  }
}
