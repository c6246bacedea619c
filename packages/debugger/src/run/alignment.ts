import { countWhile, finish, type Direction, type Recording, type Track } from "@mazestep/recorder";
import type { Beats } from "./beats";

/** A step of the left run and one of the right, at which the two do the same thing or fail to. */
export type Meeting = readonly [left: number, right: number];

/** Time that two runs share: so many meetings, and then so many moves, tries and steps. */
export type SharedTime = readonly [meeting: number, moves: number, tries: number, steps: number];

interface Side {
  readonly beats: Beats | null;
  readonly recording: Recording;
  readonly identity: number;
}

export function compareTimes(a: SharedTime, b: SharedTime): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];
}

/** The meetings of `kept`, and those of `added` that lie between them in both runs. */
function merged(kept: readonly Meeting[], added: readonly Meeting[]): Meeting[] {
  const isBefore = (a?: Meeting, b?: Meeting): boolean => !a || !b || (a[0] < b[0] && a[1] < b[1]);
  const all: Meeting[] = [];
  let next = 0;
  for (const meeting of added) {
    while (next < kept.length && kept[next][0] <= meeting[0]) all.push(kept[next++]);
    if (isBefore(all.at(-1), meeting) && isBefore(meeting, kept.at(next))) all.push(meeting);
  }
  return all.concat(kept.slice(next));
}

function between(
  track: Track | undefined,
  from: number,
  to: number,
  most?: number,
): { count: number; last: number | null } {
  return track ? finish(track.between(from, to, most)) : { count: 0, last: null };
}

/**
 * Keeps two runs of different sources together. From each meeting they go on in step, and the one
 * that is done first waits for the other, just before the next meeting.
 */
export class Alignment {
  private readonly meetings: readonly Meeting[];

  /** Where meetings contradict each other, the one from the earlier list is kept. */
  constructor(
    readonly sides: readonly Side[],
    lists: readonly (readonly Meeting[])[],
  ) {
    this.meetings = lists.reduce(merged, [[1, 1]]);
  }

  timeOf(side: number, step: number): SharedTime {
    const { beats } = this.sides[side];
    const meeting = this.meetingBy(side, step);
    const met = this.meetings[meeting][side];
    const moves = between(beats?.moves, met, step);
    const tries = between(beats?.tries, moves.last ?? met, step);
    return [meeting, moves.count, tries.count, step - (tries.last ?? moves.last ?? met)];
  }

  /** The run's last step that is no later than this time. */
  stepAt(side: number, [meeting, moves, tries, steps]: SharedTime): number {
    const { beats, recording } = this.sides[side];
    let first = this.meetings[meeting][side];
    let last = (this.meetings.at(meeting + 1)?.[side] ?? recording.length + 1) - 1;
    const lastBefore = (track?: Track): number =>
      (between(track, first, last, 1).last ?? last + 1) - 1;
    const moved = between(beats?.moves, first, last, moves);
    if (moved.count < moves) return last;
    first = moved.last ?? first;
    last = lastBefore(beats?.moves);
    const tried = between(beats?.tries, first, last, tries);
    if (tried.count < tries) return last;
    first = tried.last ?? first;
    last = Math.min(last, first + steps);
    return lastBefore(beats?.tries);
  }

  /** Where the other run stands when this one is at the step. */
  across(side: number, step: number): number {
    return this.stepAt(1 - side, this.timeOf(side, step));
  }

  /** The run's nearest meeting after or before the step. */
  nearest(side: number, step: number, direction: Direction): number | null {
    const index = direction > 0 ? this.meetingBy(side, step) + 1 : this.meetingBy(side, step - 1);
    const found = this.meetings.at(index)?.[side];
    return found !== undefined && found !== step ? found : null;
  }

  /** The index of the last meeting at or before the step. */
  private meetingBy(side: number, step: number): number {
    const { meetings } = this;
    return Math.max(0, countWhile(meetings.length, (index) => meetings[index][side] <= step) - 1);
  }
}
