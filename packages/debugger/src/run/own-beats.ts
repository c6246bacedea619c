import { finish, type Probe, type Recording, type Track } from "@mazestep/recorder";
import { beatProbes } from "../recursion/probes";
import type { Beats } from "./beats";

/** The beats of a run that no picture gives any: its recursive calls, or else its writes to data. */
export class OwnBeats {
  /** The best first. Once one has moves, those after it are dropped. */
  private readonly candidates: Beats[] = [];
  private found: { length: number; beats: Beats | null } | null = null;

  constructor(private readonly recording: Recording) {
    const { recursion, writes } = beatProbes(recording.program);
    const follow = (probe: Probe): Track => recording.follow(probe);
    if (recursion) {
      const [moves, entries] = [follow(recursion.moves), follow(recursion.calls)];
      // Tries are the most events by far, and are only ever counted from a move.
      const tries = recording.track(recursion.tries);
      this.candidates.push({ counts: "calls", opening: 1, moves, tries, entries });
    }
    if (writes) {
      const moves = follow(writes);
      this.candidates.push({ counts: "writes", opening: 1, moves, tries: moves });
    }
  }

  /** Null while what has been recorded has no move. */
  get beats(): Beats | null {
    const { candidates, recording } = this;
    if (this.found?.length !== recording.length) {
      const best = candidates.findIndex(({ moves }) => finish(moves.upTo()).count > 0);
      if (best >= 0) this.dropFrom(best + 1);
      this.found = { length: recording.length, beats: candidates[best] ?? null };
    }
    return this.found.beats;
  }

  /** Stops the following of candidates, which costs time in every step that is recorded. */
  dropFrom(first: number): void {
    for (const { moves, entries = moves } of this.candidates.splice(first))
      for (const track of new Set([moves, entries])) this.recording.unfollow(track);
  }
}
