import type { Binding } from "../binding";

/** One thing that a part could be. */
export interface Option {
  /** `name` and `value` are told by their text alone. The text is in the program's own words. */
  readonly kind:
    | "name"
    | "value"
    | "no-maze"
    | "in-grid"
    | "on-frontier"
    | "calls"
    | "stack"
    | "queue"
    | "linked"
    | "container"
    | "reached";
  readonly text: string;
  /** The whole binding, if this is chosen. */
  readonly binding: Binding | null;
}

export interface Part {
  readonly name: "search" | "grid" | "wall" | "visited" | "cell" | "axes" | "frontier" | "answer";
  readonly options: readonly Option[];
  readonly chosen: number;
}

/** A run's binding, and for each of its parts the things that the program's types allow. */
export interface Advice {
  readonly binding: Binding | null;
  readonly parts: readonly Part[];
}
