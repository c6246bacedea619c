import { Bound, type Audience } from "../listeners";

/** Things that generated code tests for all the time, and that most runs never meet. */
export type Rarity = "overflow" | "stray" | "uninitialised" | "carried" | "vacant" | "shared";

/**
 * What a run has needed of its code so far. WebAssembly leaves out the rest, since a call on a path
 * that is never taken still slows the code around it.
 */
export class Needs {
  readonly rarities = new Set<Rarity>();
  /** By point: each flag that it has had. */
  readonly flags: Uint8Array;
  /** Whether anything has been watched, as `Audience.bounds` has it. */
  readonly watches = [false, false];

  constructor(pointCount: number) {
    this.flags = new Uint8Array(pointCount);
  }

  copy(): Needs {
    const { rarities, flags, watches } = this;
    const parts = { rarities: new Set(rarities), flags: flags.slice(), watches: [...watches] };
    return Object.assign(new Needs(0), parts);
  }

  /** Adds what the audience asks for now, and these rarities. */
  include({ flaggedPoints, bounds }: Audience, rarities: ReadonlySet<Rarity>): void {
    flaggedPoints.forEach((flags, point) => (this.flags[point] |= flags));
    for (const bound of Object.values(Bound)) this.watches[bound] ||= bounds[bound] !== 0;
    for (const rarity of rarities) this.rarities.add(rarity);
  }

  /** Whether `include` would add nothing. */
  covers({ flaggedPoints, bounds }: Audience, rarities: ReadonlySet<Rarity>): boolean {
    const { flags, watches } = this;
    for (let point = 0; point < flags.length; point++)
      if (flaggedPoints[point] & ~flags[point]) return false;
    const isWatched = watches.every((isOn, bound) => isOn || bounds[bound] === 0);
    return isWatched && rarities.size === this.rarities.size;
  }
}
