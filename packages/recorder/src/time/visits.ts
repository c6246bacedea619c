import type { StepPoint } from "@mazestep/compiler";
import { Flag, SILENT_LISTENER, type Machine } from "@mazestep/machine";
import type { Direction } from "./track";

type Stretch = [first: number, last: number];

/** In which intervals the run came to each point, so that a search need not replay the others. */
export class Visits {
  /** How many intervals have been noted. */
  surveyed = 0;
  /** By pc, in order. */
  private readonly stretches: (Stretch[] | undefined)[] = [];

  constructor(private readonly machine: Machine) {}

  /** Runs the machine through the next interval. Each point is told of once, so this is quick. */
  surveyUpTo(stop: number): void {
    const { audience } = this.machine;
    const reached = (pc: number): void => {
      audience.flaggedPoints[pc] = Flag.none;
      this.note(pc, this.surveyed);
    };
    audience.flaggedPoints.fill(Flag.told);
    audience.listener = { ...SILENT_LISTENER, reached };
    try {
      this.machine.run(stop);
    } finally {
      audience.flaggedPoints.fill(Flag.none);
      audience.listener = SILENT_LISTENER;
    }
    this.surveyed++;
  }

  has(point: StepPoint): boolean {
    return this.stretchesOf(point).length > 0;
  }

  /** The first interval that came to any of the points, from `from` on in one direction. */
  nearest(points: readonly StepPoint[], from: number, direction: Direction): number | null {
    const found = points.flatMap((point) => this.nearestTo(point, from, direction) ?? []);
    if (found.length === 0) return null;
    return direction > 0 ? Math.min(...found) : Math.max(...found);
  }

  private note(pc: number, interval: number): void {
    const stretches = (this.stretches[pc] ??= []);
    const latest = stretches.at(-1);
    if (latest && latest[1] >= interval - 1) latest[1] = interval;
    else stretches.push([interval, interval]);
  }

  private stretchesOf(point: StepPoint): readonly Stretch[] {
    return this.stretches[this.machine.state.map.pcOf(point)] ?? [];
  }

  private nearestTo(point: StepPoint, from: number, direction: Direction): number | undefined {
    const stretches = this.stretchesOf(point);
    const stretch =
      direction > 0
        ? stretches.find(([, last]) => last >= from)
        : stretches.filter(([first]) => first <= from).at(-1);
    return stretch && Math.min(Math.max(from, stretch[0]), stretch[1]);
  }
}
