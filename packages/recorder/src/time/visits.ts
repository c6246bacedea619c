import type { StepPoint } from "@mazestep/compiler";
import type { Machine } from "@mazestep/machine";
import { WORK_PER_SLICE } from "./checkpoints";
import { slicesUpTo } from "./slices";
import type { Direction } from "./track";
import type { Work } from "./work";

type Stretch = [first: number, last: number];

/** In which intervals the run came to each point, so that a search need not replay the others. */
export class Visits {
  /** How many intervals have been noted. */
  surveyed = 0;
  /** By pc, in order. */
  private readonly stretches: (Stretch[] | undefined)[] = [];

  constructor(private readonly machine: Machine) {}

  /** Runs the machine through an interval. Each point is told of once a slice, so this is quick. */
  *survey(interval: number, stop: number): Work<void> {
    const { machine } = this;
    yield* slicesUpTo(machine, stop, () => {
      machine.audience.tellOfEveryPoint((pc) => void this.note(pc, interval));
      try {
        return machine.run(stop, WORK_PER_SLICE);
      } finally {
        machine.audience.tellOfEveryPoint(null);
      }
    });
    this.surveyed = Math.max(this.surveyed, interval + 1);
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
    if (latest && latest[1] >= interval - 1) latest[1] = Math.max(latest[1], interval);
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
