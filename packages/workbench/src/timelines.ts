import { comparePositions, compareTimes, countAt, landmarksOf } from "@mazestep/debugger";
import { longestOf, timelineOf, type Run, type Unit } from "@mazestep/debugger";
import { isStop, stepsDone, type Instant } from "@mazestep/recorder";
import type { Depiction } from "@mazestep/scene";
import type { RunsView, RunTimeline } from "./view";

/** Where a step lies on its run's timeline. */
export const placeOf = (run: Run, step: number): number =>
  run.beats ? run.positionOf(step).move : step;

/** The run that gives two aligned runs their axis. Null if they are not aligned. */
export const axisOf = (runs: readonly Run[]): Run | null =>
  runs[0].alignment ? longestOf(runs) : null;

/** Of two runs at these steps, the one that is behind. */
function behind([left, right]: readonly Run[], steps: readonly number[]): number | null {
  if (!right) return null;
  const { alignment } = left;
  const order = alignment
    ? compareTimes(alignment.timeOf(0, steps[0]), alignment.timeOf(1, steps[1]))
    : comparePositions(left.positionOf(steps[0]), right.positionOf(steps[1]));
  return order === 0 ? null : Number(order > 0);
}

/** Where runs at these instants stand on their timeline, and which ways they can go. */
export function progressOf(
  runs: readonly Run[],
  instants: readonly Instant[],
  unit: Unit,
): Pick<RunsView, "cursor" | "count" | "waiting" | "canGoBack" | "canGoOn"> {
  const steps = instants.map(stepsDone);
  const hasMoves = runs.some((run) => run.beats);
  const axis = axisOf(runs);
  const isOnAxis = (run: Run): boolean => (axis ? run === axis : Boolean(run.beats) === hasMoves);
  const furthest = (measure: typeof countAt): number =>
    Math.max(...runs.map((run, i) => (isOnAxis(run) ? measure(run, steps[i]) : 0)));
  const firstStep = (run: Run): number => (unit === "line" ? 1 : (run.beats?.opening ?? 1));
  return {
    cursor: furthest(placeOf),
    count: furthest(countAt),
    waiting: behind(runs, steps),
    canGoBack: runs.some((run, i) => steps[i] > firstStep(run) || isStop(instants[i])),
    canGoOn: runs.some(({ recording }, i) => steps[i] < recording.length || !recording.ending),
  };
}

/** A value for each run, kept until something that it rests on changes. */
class Kept<Value> {
  private readonly known = new WeakMap<Run, { basis: readonly unknown[]; value: Value }>();

  of(run: Run, basis: readonly unknown[], make: () => Value): Value {
    const known = this.known.get(run);
    if (known?.basis.every((each, i) => each === basis[i])) return known.value;
    const value = make();
    this.known.set(run, { basis, value });
    return value;
  }
}

/** Each run's timeline, kept until the run grows or is aligned. */
export class Timelines {
  private readonly timelines = new Kept<RunTimeline>();
  private readonly landmarks = new Kept<RunTimeline["landmarks"]>();

  of(depictions: readonly Depiction[]): RunTimeline[] {
    const axis = axisOf(depictions.map(({ run }) => run));
    return depictions.map((depiction, side) => {
      const { run } = depiction;
      const { alignment, beats, recording } = run;
      return this.timelines.of(run, [recording.length, beats?.counts, alignment], () => {
        const timeline = timelineOf(run, this.landmarksOf(depiction));
        if (!alignment || !axis || axis === run) return timeline;
        const landmarks = timeline.landmarks.map((each) => ({
          ...each,
          at: placeOf(axis, alignment.across(side, each.step)),
        }));
        return { ...timeline, length: 0, bars: [], landmarks };
      });
    });
  }

  /** They take many replays, so while a run is recorded they are renewed only as it grows eightfold. */
  private landmarksOf({ run, picture }: Depiction): RunTimeline["landmarks"] {
    const { length, ending, findings } = run.recording;
    const basis = [Math.floor(Math.log2(length) / 3), ending, findings.length, run.beats?.counts];
    return this.landmarks.of(run, basis, () => landmarksOf(run, picture?.landmarks?.() ?? []));
  }
}
