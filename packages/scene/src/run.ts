import { finish, record } from "@mazestep/recorder";
import type {
  CompileFinding,
  Direction,
  Recording,
  RuntimeFinding,
  Track,
  Work,
} from "@mazestep/recorder";
import { Bound, Unbound } from "./binding/bound";
import type { Project } from "./project";
import type { Position } from "./position";
import { positionOf, stepAt } from "./search/positions";
import { Search } from "./search/search";

export type Finding = CompileFinding | RuntimeFinding;

export type Unit = "line" | "try" | "move";

/** A project that compiled: its recording and, once that has reached it, its search. */
export class Run {
  search: Search | null = null;
  /** The name that the binding needs and the program lacks. */
  missing: string | null = null;
  private calls: Track | null = null;

  private constructor(
    readonly project: Project,
    readonly recording: Recording,
    private readonly warnings: readonly CompileFinding[],
  ) {
    const { binding } = project;
    const code = recording.program.functions.find(({ name }) => name === binding?.search);
    if (code) this.calls = recording.follow({ points: [code.entry] });
    else this.missing = binding?.search ?? null;
    this.advance();
  }

  /** The findings alone, if it does not compile. */
  static open(project: Project): Run | CompileFinding[] {
    const { recording, findings } = record(project.files, project);
    return recording ? new Run(project, recording, findings) : findings;
  }

  get findings(): Finding[] {
    return [...this.warnings, ...this.recording.findings];
  }

  get moveCount(): number {
    return this.search ? finish(this.search.moves.upTo()).count : 0;
  }

  advance(): void {
    const from = this.recording.length;
    this.recording.advance();
    const { binding } = this.project;
    const first = this.calls && finish(this.calls.find(from, 1));
    if (!first || !binding) return;
    if (this.calls) this.recording.unfollow(this.calls);
    this.calls = null;
    try {
      this.recording.at(first.step);
      this.search = new Search(this.recording, new Bound(this.recording, binding));
    } catch (error) {
      if (!(error instanceof Unbound)) throw error;
      this.missing = error.missing;
    }
  }

  *recordToEnd(): Work<void> {
    while (!this.recording.ending) yield this.advance();
  }

  positionOf(step: number): Position {
    return positionOf(this.search, step);
  }

  stepAt(position: Position): number {
    return stepAt(this.search, this.recording.length, position);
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
}
