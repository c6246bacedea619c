import { indexOf, isInside, type Cell } from "@mazestep/core";
import type { Beats } from "@mazestep/debugger";
import { following, latest, rangeOf, resumePoints } from "@mazestep/recorder";
import type { FunctionCode, Probe, Reader, Recording, StepPoint, Track } from "@mazestep/recorder";
import type { Bound } from "../memory/bound";
import { isBlockedCall, moveProbeOf, oncePerStep, type MoveProbe } from "../moves/probes";
import { fillingPoints, laterEpisode, type Episode } from "./episodes";

/** A neighbour that the search asked about, and the answer. */
export interface Test {
  readonly step: number;
  readonly cell: Cell;
  readonly isAccepted: boolean;
}

/** The events of a maze search, each kind on a track. `openSearch` has them follow the recording. */
export class Search implements Beats {
  /** Where a run opens: the first call of the search, once its maze is ready. */
  readonly opening: number;
  readonly moveProbe: MoveProbe;
  /** Valued by the frontier's new length. */
  readonly moves: Track;
  /** The tries that are not moves: tests, saves, and the search's end. Valued by depth. */
  tries: Track;
  readonly counts = "moves";
  readonly saves: Track;
  /** Moves that gain an exit of the first maze, or that leave one on top of a heap. */
  readonly exits: Track;
  /** Steps at which the search is called from outside, and at which it returns there. */
  readonly calls: Track;
  readonly ends: Track;
  /** Steps of the search that write walls, where it makes or reads its own maze. */
  readonly refills: Track;
  /** Steps that leave the answer's items pointing at the frontier's. */
  readonly joins: Track;
  /** Where the test function's callers resume or, without one, the lines that read a neighbour. */
  testPoints: ReadonlySet<StepPoint>;
  private readonly episodes = new Map<number, Episode>();
  private readonly arrivals = new Map<Episode, Track>();

  constructor(
    readonly recording: Recording,
    readonly bound: Bound,
    private readonly firstEpisode: Episode,
  ) {
    const { root, frontier, answer, binding } = bound;
    const { opening, first, terrain } = firstEpisode;
    this.opening = opening;
    this.episodes.set(root.entered, firstEpisode);
    const resumesAfter = (code: FunctionCode | null): StepPoint[] =>
      code ? resumePoints(recording.program, code) : [];

    const isBlocked = binding.isGuarded
      ? oncePerStep(bound.reader, () => isBlockedCall(bound, terrain))
      : null;
    this.moveProbe = moveProbeOf(recording, bound, first, isBlocked);
    this.moves = this.track(this.moveProbe);
    this.exits = this.track(this.arrivalProbe(firstEpisode));
    this.arrivals.set(firstEpisode, this.exits);
    this.refills = this.track({
      after: fillingPoints(bound, firstEpisode),
      measure: () => (bound.isSearching ? 0 : null),
    });

    const own = new Set(
      root.code.instructions.map((each) => (each.kind === "call" ? each.resume : null)),
    );
    const endPoints = resumesAfter(root.code).filter((point) => !own.has(point));
    this.ends = this.track({ points: endPoints, measure: () => (bound.isSearching ? null : 0) });
    this.calls = this.track({
      points: [root.code.entry],
      maxDepth: root.depth,
      measure: ({ depth }) => (depth === root.depth && bound.isSearching ? 0 : null),
    });

    const savePoints = resumesAfter(
      bound.function(binding.answer.kind === "list" ? binding.answer.save : undefined),
    );
    const saveWrites =
      savePoints.length === 0 ? recording.read(first.step, () => answer?.counters()) : undefined;
    const items = recording.read(first.step, () => bound.pointing?.answer.items.datum());
    this.saves = this.track({
      from: first.step,
      points: savePoints,
      writes: saveWrites,
      measure: () => (bound.isSearching ? (answer?.length ?? 0) : null),
    });
    this.joins = this.track({
      writes: items ? [rangeOf(items)] : undefined,
      measure: () => (this.isJoined ? 0 : null),
    });

    this.testPoints = new Set(resumesAfter(bound.test));
    // A call for a cell that is entered is a move.
    const unlessMove = (reader: Reader): number | null =>
      reader.isEntering && !isBlocked?.() ? null : reader.depth;
    this.tries = this.track({
      points: [
        ...this.testPoints,
        ...savePoints,
        ...(frontier ? endPoints : []),
        ...(isBlocked ? [root.code.entry] : []),
      ],
      writes: saveWrites,
      measure: isBlocked ? unlessMove : undefined,
    });
  }

  /** Whether the answer and the frontier now point into one block. */
  get isJoined(): boolean {
    const { pointing } = this.bound;
    const block = pointing?.answer.block;
    return Boolean(block && block.id === pointing?.frontier.block?.id);
  }

  /** Makes tries of the lines that were learnt to be tests. */
  addTests(points: readonly StepPoint[]): void {
    if (points.length === 0) return;
    const { probe } = this.tries;
    this.testPoints = new Set(points);
    this.tries = this.track({
      ...probe,
      to: undefined,
      points: [...(probe.points ?? []), ...points],
    });
  }

  /** The latest episode that has opened by that step, or else the first. */
  episodeAt(step: number): Episode {
    for (let episode = this.firstOfCallAt(step); ;) {
      const refill = this.refillAfter(episode);
      const next = refill !== null && refill <= step ? this.episodeFrom(refill) : null;
      if (!next || next.opening > step) return episode;
      episode = next;
    }
  }

  /** The step at which the same call begins to make its next maze, of those recorded so far. */
  refillAfter({ ready }: Episode): number | null {
    const step = following(this.refills, ready)?.step ?? Infinity;
    return step < (following(this.ends, ready)?.step ?? Infinity) ? step : null;
  }

  /** As `exits`, for any of the program's mazes. */
  arrivalsIn(episode: Episode): Track {
    const track = this.arrivals.get(episode) ?? this.recording.track(this.arrivalProbe(episode));
    this.arrivals.set(episode, track);
    return track;
  }

  /** A cell's mark just after a step. Null outside the grid. */
  markAt(step: number, cell: Cell): number | null {
    return this.recording.read(step, () => this.bound.markAt(cell));
  }

  /** Null unless this step is the caller's resuming after a call of the test function. */
  testAt(step: number): Test | null {
    if (!this.bound.test || !this.testPoints.has(this.recording.moment(step).point)) return null;
    return this.recording.read(step - 1, (reader) => {
      const frame = reader.top;
      const cell = frame && this.bound.testedBy(frame);
      if (!cell) return null;
      return {
        step,
        cell,
        isAccepted:
          frame.code.result.kind !== "integer" || reader.scalar(reader.resultOf(frame)) !== 0n,
      };
    });
  }

  private firstOfCallAt(step: number): Episode {
    for (let call = latest(this.calls, step); call; call = latest(this.calls, call.step - 1)) {
      const episode = this.episodeFrom(call.step);
      if (episode && episode.opening <= step) return episode;
    }
    return this.firstEpisode;
  }

  private episodeFrom(call: number): Episode | null {
    const episode = this.episodes.get(call) ?? laterEpisode(this.bound, call, this.firstEpisode);
    if (episode) this.episodes.set(call, episode);
    return episode;
  }

  private arrivalProbe({ call, opening, terrain: { maze } }: Episode): Probe {
    const { bound, moveProbe } = this;
    const isExit = new Uint8Array(maze.rows * maze.cols);
    for (const exit of maze.exits) isExit[indexOf(maze, exit)] = 1;
    return {
      ...moveProbe,
      within: this.moves.probe,
      ...(maze.exits.length === 0 && { to: 0 }),
      measure: (reader) => {
        const length = moveProbe.measure();
        const cell = length && (bound.isHeap || moveProbe.hasGained()) ? bound.newestCell() : null;
        if (!cell || !isInside(maze, cell) || !isExit[indexOf(maze, cell)]) return null;
        const isOfEpisode = reader.step >= opening && bound.outermostCall() <= call;
        return isOfEpisode ? length : null;
      },
    };
  }

  private track(probe: Probe): Track {
    const { points = [], after = [], writes = [] } = probe;
    // A probe that can never fire is given no steps, so nothing is replayed for it.
    const to = points.length + after.length + writes.length === 0 ? 0 : undefined;
    return this.recording.track({ from: this.opening, to, ...probe });
  }
}

/** Whether the latest move made the frontier longer. */
export function isGain({ moves, calls }: Search, step: number): boolean {
  const move = latest(moves, step);
  const before = move && latest(moves, move.step - 1);
  const isOfThisCall = before && before.step >= (latest(calls, move.step)?.step ?? 0);
  return move !== null && move.value > (isOfThisCall ? before.value : 0);
}
