import type { Scalar } from "@mazestep/compiler";
import type { Address } from "./addresses";
import { SCALAR_BYTES } from "./scalars";

/** Where a pointer is known to lead: into a variable that is alive, and has `room` bytes from there. */
export interface Referent {
  readonly address: Address;
  readonly room: number;
}

/** A scalar in JavaScript's variables, as memory would hold it. */
export interface Held {
  readonly scalar: Scalar;
  readonly low: string;
  readonly high: string;
  /** "0" if it is certainly initialised. */
  readonly shadow: string;
  readonly referent?: Referent;
}

/** What holds on every way to a point of the generated code, and so is not worked out again. */
export class Knowledge {
  /** The names of expressions. They are forgotten when a block may have died. */
  recalled = new Map<string, string>();
  /** Tests that are known to be false. */
  refuted = new Set<string>();
  /** By offset in the frame: the locals that nothing points to. */
  locals = new Map<number, Held>();
  /** What the latest call returned, and whether that is in memory too. */
  result: { readonly held: Held; readonly isStored: boolean } | null = null;
  /** The stack has room for so many bytes from the frame's start. */
  room = 0;
  /** How many names are in use. */
  names = 0;

  copy(): Knowledge {
    const copy = Object.assign(new Knowledge(), this);
    copy.recalled = new Map(this.recalled);
    copy.refuted = new Set(this.refuted);
    copy.locals = new Map(this.locals);
    return copy;
  }

  /** Keeps only what the other way knows too. */
  meet(other: Knowledge): void {
    for (const [key, name] of this.recalled)
      if (other.recalled.get(key) !== name) this.recalled.delete(key);
    for (const [key, held] of this.locals)
      if (other.locals.get(key) !== held) this.locals.delete(key);
    for (const test of this.refuted) if (!other.refuted.has(test)) this.refuted.delete(test);
    this.result = null;
    this.room = Math.min(this.room, other.room);
    this.names = Math.max(this.names, other.names);
  }

  forgetLocals(offset: number, size: number): void {
    for (const [start, { scalar }] of this.locals)
      if (start < offset + size && offset < start + SCALAR_BYTES[scalar]) this.locals.delete(start);
  }
}
