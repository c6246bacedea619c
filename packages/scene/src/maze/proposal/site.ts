import type { Recording } from "@mazestep/recorder";
import { Scope, Unbound } from "../../shapes/scope";
import { Walker, type WalkBinding } from "../memory/walker";
import type { Call } from "./calls";
import { namesIn, type Named } from "../../shapes/names";

/** With rows this long, a cell that is one number reads as `[0, number]`. */
const ONE_ROW = 2 ** 30;

/** A call that might be the search, and the names that it can see. */
export class Site {
  readonly scope: Scope;
  readonly names: readonly Named[];
  /** A search has made its first move by this step. */
  readonly limit: number;

  constructor(
    readonly recording: Recording,
    readonly call: Call,
    horizon: number,
  ) {
    const { top } = recording.at(call.step);
    if (!top) throw new Error("A call has no frame");
    this.scope = new Scope(recording, top);
    this.names = namesIn(this.scope);
    this.limit = Math.min(call.last, horizon);
  }

  /** Null if the names do not fit. It moves the machine to the call. */
  walker(names: Omit<WalkBinding, "search">, cols: number = ONE_ROW): Walker | null {
    this.recording.at(this.call.step);
    try {
      return new Walker(this.scope, { search: this.call.code.name, ...names }, () => cols);
    } catch (error) {
      if (error instanceof Unbound) return null;
      throw error;
    }
  }
}
