import { isVarying } from "@mazestep/recorder";
import type { ByteRange, CType, Datum, Frame, Local, Reader, Static } from "@mazestep/recorder";
import { elementType, follow, integerIn, wayInto, type Way } from "./ways";

/**
 * A variable and its members, such as `game.grid`. Pointers are followed on the way. The variable is
 * looked up in the outermost call of the search, then in its callers, then among the globals.
 */
export type Path = string;

/** The program has nothing of this name, or nothing of the form that the binding expects. */
export class Unbound extends Error {
  constructor(readonly missing: string) {
    super(missing);
  }
}

/** What `bind` gives, or null if it throws `Unbound`. */
export function unlessUnbound<Result>(bind: () => Result): Result | null {
  try {
    return bind();
  } catch (error) {
    if (error instanceof Unbound) return null;
    throw error;
  }
}

/** A path tied to its variable. Its pointers are followed afresh each time. */
export class Reference {
  /** Set if it always lies in one place, since no pointer leads to it. */
  readonly fixed: Datum | null;
  /** Where its variable lies: in a frame, or else in memory. */
  private readonly offset: number;
  private readonly isVarying: boolean;

  constructor(
    private readonly reader: Reader,
    /** Null for a global. */
    readonly frame: Frame | null,
    readonly variable: Local | Static,
    readonly way: Way,
  ) {
    const { type } = variable;
    this.offset = reader.offsetOf(frame?.code ?? null, variable);
    this.isVarying = isVarying(type);
    const isFixed = way.hops.length === 0 && !(type.kind === "pointer" && type.implicit);
    this.fixed = isFixed ? this.in(frame) : null;
  }

  /** Whether its variable still exists. */
  get isAlive(): boolean {
    return !this.frame || this.reader.hasFrameLike(this.frame);
  }

  datum(passed?: ByteRange[]): Datum | null {
    return this.fixed ?? this.in(this.frame, passed);
  }

  /** The same path in another call of its function. */
  in(frame: Frame | null, passed?: ByteRange[]): Datum | null {
    const { reader, variable, way } = this;
    const whole = this.variableIn(frame);
    if (!whole) return null;
    // A variable-length array has its full type only in a frame.
    const isWhole = way.hops.length === 0 && way.type === declaredType(variable);
    return isWhole ? whole : follow(reader, whole.address, way, passed);
  }

  /** Null unless it is an integer with a value. */
  number(): number | null {
    return integerIn(this.reader, this.datum());
  }

  private variableIn(frame: Frame | null): Datum | null {
    const { reader, variable, offset } = this;
    const { type, storage } = variable;
    if (storage === "static") return reader.referent({ type, address: offset });
    if (!frame) return null;
    if (this.isVarying) return reader.local(frame, variable);
    return reader.referent({ type, address: frame.address + offset });
  }
}

/** As the user sees it: a reference is its target. */
export function declaredType({ type }: Local | Static): CType {
  return type.kind === "pointer" && type.implicit ? type.target : type;
}

interface Declared {
  readonly frame: Frame | null;
  readonly variable: Local | Static;
}

/**
 * The variables that a binding can name, given the outermost call of its search. A scope and all
 * that is made from it keep the live reader, so use them inside a `Recording.read` or a probe.
 */
export class Scope {
  readonly reader: Reader;
  private readonly variables = new Map<string, Declared[]>();

  /** `reader` must show an instant within that call. */
  constructor(
    reader: Reader,
    readonly root: Frame,
  ) {
    this.reader = reader.live;
    const add = (frame: Frame | null, variable: Local | Static): void => {
      const { name } = variable;
      if (name)
        this.variables.set(name, [...(this.variables.get(name) ?? []), { frame, variable }]);
    };
    const seen = new Set<Frame["code"]>();
    for (let frame: Frame | null = root; frame; frame = reader.callerOf(frame)) {
      if (seen.has(frame.code)) continue;
      seen.add(frame.code);
      for (const variable of [...frame.code.parameters, ...frame.code.locals]) add(frame, variable);
    }
    for (const variable of reader.program.statics) add(null, variable);
  }

  /** Innermost first. */
  get names(): string[] {
    return [...this.variables.keys()];
  }

  find(path: Path): Reference | null {
    const [name, ...members] = path.split(".");
    const named = this.variables.get(name) ?? [];
    // A pointer parameter with the same name as an outer variable only points to it, so the outer
    // one is preferred.
    const isWayIn = ({ frame, variable }: Declared): number =>
      Number(
        declaredType(variable).kind === "pointer" &&
          Boolean(frame?.code.parameters.some((each) => each === variable)),
      );
    for (const { frame, variable } of [...named].sort((a, b) => isWayIn(a) - isWayIn(b))) {
      const way = wayOrRows(declaredType(variable), members);
      if (way) return new Reference(this.reader, frame, variable, way);
    }
    return null;
  }

  /** Throws `Unbound`. */
  need(path: Path): Reference {
    const reference = this.find(path);
    if (!reference) throw new Unbound(path);
    return reference;
  }

  /** Only the search function's own variables, or else globals. */
  own(path: Path): Reference | null {
    const [name, ...members] = path.split(".");
    for (const { frame, variable } of this.variables.get(name) ?? []) {
      const way = !frame || frame === this.root ? wayInto(declaredType(variable), members) : null;
      if (way?.rest.length === 0) return new Reference(this.reader, frame, variable, way);
    }
    return null;
  }
}

/**
 * Like `wayInto`, but names may be left over if they can be members of the elements, as in
 * `maze.kind`.
 */
function wayOrRows(type: CType, names: readonly string[]): Way | null {
  const way = wayInto(type, names);
  return way && (way.rest.length === 0 || elementType(way.type)) ? way : null;
}
