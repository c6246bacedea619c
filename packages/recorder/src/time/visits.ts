import type { StepPoint } from "@mazestep/compiler";
import type { Direction } from "./track";

type Stretch = [first: number, last: number];

/** In which intervals the run came to each point, so that a search need not replay the others. */
export class Visits {
  /** How many intervals have been noted. */
  surveyed = 0;
  /** By pc, in order. */
  private readonly stretches: (Stretch[] | undefined)[] = [];

  constructor(private readonly pcOf: (point: StepPoint) => number) {}

  noteNext(visited: ReadonlySet<number>): void {
    const interval = this.surveyed++;
    for (const pc of visited) {
      const stretches = (this.stretches[pc] ??= []);
      const latest = stretches.at(-1);
      if (latest && latest[1] >= interval - 1) latest[1] = interval;
      else stretches.push([interval, interval]);
    }
  }

  has(point: StepPoint): boolean {
    return this.stretches[this.pcOf(point)] !== undefined;
  }

  /** The first interval that came to any of the points, from `from` on in one direction. */
  nearest(points: readonly StepPoint[], from: number, direction: Direction): number | null {
    const found = points.flatMap((point) => this.nearestTo(point, from, direction) ?? []);
    if (found.length === 0) return null;
    return direction > 0 ? Math.min(...found) : Math.max(...found);
  }

  private nearestTo(point: StepPoint, from: number, direction: Direction): number | undefined {
    const stretches = this.stretches[this.pcOf(point)] ?? [];
    const stretch =
      direction > 0
        ? stretches.find(([, last]) => last >= from)
        : stretches.filter(([first]) => first <= from).at(-1);
    return stretch && Math.min(Math.max(from, stretch[0]), stretch[1]);
  }
}
