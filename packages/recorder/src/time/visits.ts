import type { StepPoint } from "@mazestep/compiler";
import type { Direction } from "./track";

type Stretch = [first: number, last: number];

/** In which intervals the run came to each point, so that a search need not replay the others. */
export class Visits {
  /** By pc, in order. */
  private readonly stretches: (Stretch[] | undefined)[] = [];

  constructor(private readonly pcOf: (point: StepPoint) => number) {}

  note(interval: number, visited: ReadonlySet<number>): void {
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

  /** The intervals that came to any of the points, from `start` on in one direction. */
  *intervals(points: readonly StepPoint[], start: number, direction: Direction): Generator<number> {
    for (let from = start; ;) {
      const found = points.flatMap((point) => this.nearest(point, from, direction) ?? []);
      if (found.length === 0) return;
      const interval = direction > 0 ? Math.min(...found) : Math.max(...found);
      yield interval;
      from = interval + direction;
    }
  }

  private nearest(point: StepPoint, from: number, direction: Direction): number | undefined {
    const stretches = this.stretches[this.pcOf(point)] ?? [];
    const stretch =
      direction > 0
        ? stretches.find(([, last]) => last >= from)
        : stretches.filter(([first]) => first <= from).at(-1);
    return stretch && Math.min(Math.max(from, stretch[0]), stretch[1]);
  }
}
