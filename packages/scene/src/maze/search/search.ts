import type { Cell } from "@mazestep/core";
import type { Beats } from "@mazestep/debugger";
import { following, latest, type Recording, type StepPoint, type Track } from "@mazestep/recorder";
import type { Bound } from "../memory/bound";
import type { MoveProbe } from "../moves/probes";
import { laterEpisode, type Episode } from "./episodes";
import { arrivalProbe, probesOf, resumesAfter } from "./probes";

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
    const probes = probesOf(bound, firstEpisode);
    this.opening = firstEpisode.opening;
    this.episodes.set(bound.root.entered, firstEpisode);
    this.testPoints = new Set(resumesAfter(bound, bound.test));
    this.moveProbe = probes.moves;
    this.moves = recording.track(probes.moves);
    this.tries = recording.track(probes.tries);
    this.saves = recording.track(probes.saves);
    this.exits = this.arrivalsIn(firstEpisode);
    this.calls = recording.track(probes.calls);
    this.ends = recording.track(probes.ends);
    this.refills = recording.track(probes.refills);
    this.joins = recording.track(probes.joins);
  }

  /** Makes tries of the lines that were learnt to be tests. */
  addTests(points: readonly StepPoint[]): void {
    if (points.length === 0) return;
    const { probe } = this.tries;
    this.testPoints = new Set(points);
    this.tries = this.recording.track({ ...probe, points: [...(probe.points ?? []), ...points] });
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
    const track =
      this.arrivals.get(episode) ??
      this.recording.track(arrivalProbe(this.bound, this.moveProbe, episode));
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
}
