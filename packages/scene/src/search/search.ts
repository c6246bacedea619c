import type { Cell } from "@mazestep/core";
import { finish, rangeOf, resumePoints } from "@mazestep/recorder";
import type { Event, FunctionCode, Probe, Recording, StepPoint, Track } from "@mazestep/recorder";
import type { Bound } from "../binding/bound";

/** A neighbour that the search asked about, and the answer. */
export interface Test {
  readonly step: number;
  readonly cell: Cell;
  readonly isAccepted: boolean;
}

/** The events of a maze search, each kind on a track that follows the recording. */
export class Search {
  /** The first call of the search, where a lesson opens. */
  readonly opening: number;
  /** Fires on each move. */
  readonly moveProbe: Probe;
  /** Valued by the frontier's new length. */
  readonly moves: Track;
  /** The tries that are not moves: tests, saves, and the search's end. Valued by depth. */
  readonly tries: Track;
  readonly saves: Track;
  /** Moves that leave an exit as the frontier's newest cell, whether gained or returned to. */
  readonly exits: Track;
  /** Steps at which the search returns to its outside caller. */
  readonly ends: Track;
  /** Steps that leave the answer's items pointing at the frontier's. */
  readonly joins: Track;
  private readonly testPoints: ReadonlySet<StepPoint>;

  constructor(
    readonly recording: Recording,
    readonly bound: Bound,
  ) {
    const { reader, root, frontier, answer, binding, maze } = bound;
    this.opening = root.entered;
    const follow = (probe: Probe): Track => recording.follow({ from: this.opening, ...probe });
    const resumesAfter = (code: FunctionCode | null): StepPoint[] =>
      code ? resumePoints(recording.program, code) : [];
    const whileSearching = (value: () => number) => (): number | null =>
      bound.isSearching ? value() : null;

    this.moveProbe = frontier
      ? {
          from: this.opening,
          writes: frontier.counters,
          onlyChanges: true,
          measure: whileSearching(() => frontier.length),
        }
      : {
          points: [root.code.entry, ...resumesAfter(root.code)],
          measure: () => bound.frontierLength,
        };
    this.moves = follow(this.moveProbe);

    const exits = new Set(maze.exits.map(([row, col]) => row * maze.cols + col));
    this.exits = follow({
      ...this.moveProbe,
      measure() {
        const cell = bound.isSearching ? bound.newestCell() : null;
        return cell && exits.has(cell[0] * maze.cols + cell[1]) ? bound.frontierLength : null;
      },
    });

    const own = new Set(
      root.code.instructions.map((each) => (each.kind === "call" ? each.resume : null)),
    );
    const endPoints = resumesAfter(root.code).filter((point) => !own.has(point));
    this.ends = follow({ points: endPoints, measure: () => (bound.isSearching ? null : 0) });

    const savePoints = resumesAfter(
      bound.function(binding.answer.kind === "list" ? binding.answer.save : undefined),
    );
    const saveWrites = savePoints.length === 0 ? answer?.counters : undefined;
    this.saves = follow({
      points: savePoints,
      writes: saveWrites,
      measure: whileSearching(() => answer?.length ?? 0),
    });

    this.testPoints = new Set(resumesAfter(bound.test));
    this.tries = follow({
      points: [...this.testPoints, ...savePoints, ...(frontier ? endPoints : [])],
      writes: saveWrites,
      measure: () => reader.depth,
    });

    this.joins = follow({
      writes: answer?.items.type.kind === "pointer" ? [rangeOf(answer.items)] : undefined,
      measure: () => (this.isJoined ? 0 : null),
    });
  }

  /** Whether the answer and the frontier now point into one block. */
  get isJoined(): boolean {
    const { frontier, answer } = this.bound;
    const block = answer?.storage().block;
    return Boolean(block && block.id === frontier?.storage().block?.id);
  }

  /** Null unless this step is the caller's resuming after a test. */
  testAt(step: number): Test | null {
    if (!this.testPoints.has(this.recording.moment(step).point)) return null;
    const reader = this.recording.at(step - 1);
    const frame = reader.top;
    const cell = frame && this.bound.testedBy(frame);
    if (!cell) return null;
    return {
      step,
      cell,
      isAccepted:
        frame.code.result.kind !== "integer" || reader.scalar(reader.resultOf(frame)) !== 0n,
    };
  }
}

/** The last event at or before `step`. */
export function latest(track: Track, step: number, atMost?: number): Event | null {
  return finish(track.find(step + 1, -1, atMost));
}

/** Whether the latest move made the frontier longer. */
export function isGain({ moves }: Search, step: number): boolean {
  const move = latest(moves, step);
  return move !== null && move.value > (latest(moves, move.step - 1)?.value ?? 0);
}

export function isEvent(track: Track, step: number): boolean {
  return latest(track, step)?.step === step;
}
