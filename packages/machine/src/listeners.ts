import type { Instruction, Place, Value } from "@mazestep/compiler";
import type { Space } from "./memory/space";

/** Hears what the fast build was asked to watch. It must only read. */
export interface Listener {
  /** A flagged point was reached: see `CodeMap`. */
  reached(point: number): void;
  /** Watched bytes, or bytes near them, have just been written. */
  wrote(address: number, size: number): void;
  /** The machine stands between two steps: see `Machine.settleAfterStep`. */
  settled(): void;
}

export type Compare = Extract<Value, { kind: "compare" }>;

/** Hears everything that the observed build does. */
export interface Observer {
  read(address: number, size: number): void;
  willWrite(address: number, size: number): void;
  /** A float is given as its bits. */
  compared(compare: Compare, left: bigint, right: bigint, result: boolean): void;
  called(libraryFunction: string): void;
}

/** Hears the traced build, which also says which piece of the code does what. */
export interface Tracer extends Observer {
  began(instruction: Instruction): void;
  /** A place has been found, and is about to be read or written. */
  located(place: Place, address: number, size: number, isWrite: boolean): void;
  /** Only in the user's code. A float is given as its bits. */
  computed(value: Value, bits: bigint): void;
  /** The argument at `position` became this stretch of a `printf`'s text, padding aside. */
  formatted(position: number, start: number, end: number): void;
}

export const SILENT_LISTENER: Listener = { reached() {}, wrote() {}, settled() {} };

/** Watching is by 8 aligned bytes, so that one test covers any scalar. */
export const WATCH_BITS = 3;

/** Indexes into `Audience.bounds`. */
export const Bound = {
  /** Non-zero if anything is watched. */
  any: 0,
  /** The last word that is watched, up to the end of the stack. A frame above it needs no test. */
  stack: 1,
} as const;

/** The bits of `Audience.flaggedPoints`: what happens when the run comes to a point. */
export const Flag = { none: 0, told: 1, counted: 2 } as const;

/** A point's words in `Audience.counts`. The listener is told of it only down to `deepestTold`. */
export const Count = {
  visits: 0,
  leastDepth: 1,
  greatestDepth: 2,
  deepestTold: 3,
  words: 4,
} as const;

/** Above that of any frame. */
export const ANY_DEPTH = 2 ** 29;

/** Who is told of the run, and of which parts. */
export class Audience {
  listener: Listener = SILENT_LISTENER;
  observer: Observer | null = null;
  tracer: Tracer | null = null;
  flaggedPoints: Uint8Array;
  /** Counting a point costs a fraction of telling the listener of it. */
  counts: Int32Array;
  /** Some flagged points are parts of a step, which the fast build does not test for. */
  flagsParts = false;
  watched: Uint8Array = new Uint8Array(0);
  bounds: Int32Array = new Int32Array(2);

  constructor(
    pointCount: number,
    private readonly stackEnd: number,
  ) {
    this.flaggedPoints = new Uint8Array(pointCount);
    this.counts = new Int32Array(Count.words * pointCount).fill(ANY_DEPTH);
  }

  /** Forgets what was watched. */
  moveTo(space: Space, memoryBytes: number): void {
    this.flaggedPoints = space.copy(this.flaggedPoints);
    this.counts = space.copy(this.counts);
    this.bounds = space.copy(this.bounds);
    this.watched = space.take(Uint8Array, (memoryBytes >> WATCH_BITS) + 1);
  }

  /** `reached` hears of each point again for as long as it gives true. Null ends the telling. */
  tellOfEveryPoint(reached: ((pc: number) => boolean | undefined) | null): void {
    this.flaggedPoints.fill(reached ? Flag.told : Flag.none);
    this.listener = {
      ...SILENT_LISTENER,
      reached: (pc): void => {
        if (!reached?.(pc)) this.flaggedPoints[pc] = Flag.none;
      },
    };
  }

  /** Watching ends for all ranges together. */
  watch(address: number, size: number, isOn: boolean): void {
    const last = (address + size - 1) >> WATCH_BITS;
    this.watched.fill(isOn ? 1 : 0, address >> WATCH_BITS, last + 1);
    const { bounds } = this;
    if (!isOn) return void bounds.fill(0);
    bounds[Bound.any] = 1;
    if (address < this.stackEnd)
      bounds[Bound.stack] = Math.max(bounds[Bound.stack], (address + size) >> 2);
  }
}
