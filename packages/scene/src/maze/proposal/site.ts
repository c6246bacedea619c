import { remembered, type CType, type Recording, type Work } from "@mazestep/recorder";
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

  constructor(
    readonly recording: Recording,
    /** These two are renewed as more of the run is looked at. */
    public call: Call,
    public horizon: number,
  ) {
    this.scope = recording.read(call.step, (reader) => {
      if (!reader.top) throw new Error("A call has no frame");
      return new Scope(reader, reader.top);
    });
    this.names = recording.read(call.step, () => namesIn(this.scope));
  }

  /** A search has made its first move by this step. */
  get limit(): number {
    return Math.min(this.call.last, this.horizon);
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

/** Keeps what was seen of each site, since seeing it takes replays. */
export class Sightings<Seen extends object> {
  private readonly known = remembered<Site, [], Map<string, { seen: Seen | null; limit: number }>>(
    () => new Map(),
  );

  /** `look` gives null if it saw nothing by the site's limit. It is tried again once that has grown. */
  *of(site: Site, key: string, look: () => Work<Seen | null>): Work<Seen | null> {
    const own = this.known(site);
    const earlier = own.get(key);
    if (earlier && (earlier.seen || earlier.limit === site.limit)) return earlier.seen;
    const seen = yield* look();
    own.set(key, { seen, limit: site.limit });
    return seen;
  }
}
