import type { CType, Recording } from "@mazestep/recorder";
import { Scope, unlessUnbound, type Path } from "../../shapes/scope";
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
    this.scope = recording.read(call.step, (reader) => {
      if (!reader.top) throw new Error("A call has no frame");
      return new Scope(reader, reader.top);
    });
    this.names = recording.read(call.step, () => namesIn(this.scope));
    this.limit = Math.min(call.last, horizon);
  }

  /** Resolves names as the call begins. Null if they do not fit. */
  bind<Result>(resolve: (scope: Scope) => Result): Result | null {
    return this.recording.read(this.call.step, () => unlessUnbound(() => resolve(this.scope)));
  }

  typeOf(path: Path): CType | null {
    return this.bind((scope) => scope.need(path).way.type);
  }

  /** Null if the names do not fit. */
  walker(names: Omit<WalkBinding, "search">, cols: number = ONE_ROW): Walker | null {
    const search = this.call.code.name;
    return this.bind((scope) => new Walker(scope, { search, ...names }, () => cols));
  }
}
