import type { Frame, FunctionCode, Recording } from "@mazestep/recorder";
import type { Variable } from "../shapes/variables";

/** What a part of a run was seen to do. Every figure is proposed from this one study. */
export interface Study {
  readonly recording: Recording;
  /** Whether every step of the run was seen. */
  readonly isWhole: boolean;
  /** Every variable and member of the program, globals first. */
  readonly variables: readonly Variable[];
  /** The sequences and grids that were used, each under the name that owns its memory. */
  readonly uses: ReadonlyMap<Variable, Use>;
  /** The uses of the rest of the heap, which is where linked nodes are. */
  readonly nodeAccesses: readonly Touch[];
  /** In the order in which they began. */
  readonly calls: readonly StudiedCall[];
  readonly recursive: ReadonlySet<FunctionCode>;
  /** How each integer or pointer that was written changed, by its address. */
  readonly changes: ReadonlyMap<number, readonly { step: number; by: number }[]>;
  /** A few steps, spread over those that were seen, at which to look at memory. */
  readonly samples: readonly number[];
}

export interface StudiedCall {
  readonly frame: Frame;
  /** Null for `main`, and where the study began inside this call. */
  readonly caller: StudiedCall | null;
  /** Each argument that is an integer or an address. Empty if the call's beginning was not seen. */
  readonly values: readonly (number | null)[];
  /** Whether it is a call of a recursive function, or was made within one. */
  isInRecursion: boolean;
}

export interface Touch {
  readonly step: number;
  readonly call: StudiedCall;
  readonly isWrite: boolean;
}

/** A read or a write of one element. A sequence has only row 0. */
export interface Access extends Touch {
  readonly row: number;
  readonly col: number;
  readonly address: number;
  /** After the step. Null unless it is a number. */
  readonly value: number | null;
  /** Before a write. Null unless it was an integer. */
  readonly was: number | null;
  readonly isPrinting: boolean;
  /** For a write, the integers and pointers that the step read and that are within one of `col`. */
  readonly counters: readonly Counter[];
}

export interface Counter {
  readonly address: number;
  /** As an index, after the step. */
  readonly value: number;
  /** What it changes by from one element to the next: 1, or for a pointer an element's size. */
  readonly unit: number;
}

/** A container gained or lost elements. Row -1 is the list of a grid's rows. */
export interface Resize extends Touch {
  readonly row: number;
  readonly by: number;
}

export interface Use {
  readonly variable: Variable;
  /** The call that it was first seen in. Null for a global. */
  readonly home: Frame | null;
  readonly accesses: Access[];
  /** Reads and writes of several elements at once, as by `memcpy`. */
  readonly sweeps: Touch[];
  readonly resizes: Resize[];
}
