import {
  comparePositions,
  compareTimes,
  longestOf,
  timelineOf,
  type Run,
} from "@mazestep/debugger";
import type { Depiction } from "@mazestep/scene";
import type { RunTimeline } from "./view";

/** Where a step lies on its run's timeline. */
export const placeOf = (run: Run, step: number): number =>
  run.beats ? run.positionOf(step).move : step;

/** The run that gives two aligned runs their axis. Null if they are not aligned. */
export const axisOf = (runs: readonly Run[]): Run | null =>
  runs[0].alignment ? longestOf(runs) : null;

/** Of two runs at these steps, the one that is behind. */
export function behind([left, right]: readonly Run[], steps: readonly number[]): number | null {
  if (!right) return null;
  const { alignment } = left;
  const order = alignment
    ? compareTimes(alignment.timeOf(0, steps[0]), alignment.timeOf(1, steps[1]))
    : comparePositions(left.positionOf(steps[0]), right.positionOf(steps[1]));
  return order === 0 ? null : Number(order > 0);
}

/** Each run's timeline, kept until the run grows or is aligned. */
export class Timelines {
  private readonly known = new WeakMap<Run, { basis: readonly unknown[]; timeline: RunTimeline }>();

  of(depictions: readonly Depiction[]): RunTimeline[] {
    const axis = axisOf(depictions.map(({ run }) => run));
    return depictions.map(({ run, picture }, side) => {
      const { alignment, beats, recording } = run;
      const basis = [recording.length, beats?.counts, alignment];
      const known = this.known.get(run);
      if (known?.basis.every((each, i) => each === basis[i])) return known.timeline;
      let timeline: RunTimeline = timelineOf(run, picture?.landmarks?.() ?? []);
      if (alignment && axis && axis !== run) {
        const landmarks = timeline.landmarks.map((each) => ({
          ...each,
          at: placeOf(axis, alignment.across(side, each.step)),
        }));
        timeline = { ...timeline, length: 0, bars: [], landmarks };
      }
      this.known.set(run, { basis, timeline });
      return timeline;
    });
  }
}
