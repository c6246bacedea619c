import type { FigurePart, Look, Scroll } from "../contract/figure";

/** One element. */
export interface Slot {
  readonly index: number;
  /** Stands above it in place of the index: a map's key, or nothing in a set. */
  readonly key?: string;
  readonly text: string;
  readonly look: Look;
  readonly isRead?: boolean;
  /** It was just written, though its look says something else. */
  readonly isNow?: boolean;
  /** What it held just now or, if it is `wrong`, when it was kept as an answer. */
  readonly was?: string;
  /** Its call has just put back what it found here, or has taken it off again. */
  readonly isUndone?: boolean;
  /** The strip and the index that its value was just copied from. */
  readonly from?: readonly [strip: number, index: number];
  readonly part?: FigurePart;
}

/** An index or a pointer. It may stand just before the first element, or just after the last. */
export interface Mark {
  readonly label: string;
  readonly index: number;
}

/** The part that one call works on: from `from` up to, but not with, `to`. */
export interface Bracket {
  /** The depth of the call. */
  readonly depth: number;
  readonly label: string;
  readonly from: number;
  readonly to: number;
}

/** One sequence, as a row of slots. */
export interface Strip {
  readonly name: string;
  /** `gone` and `freed` show how it ended. `shared` has no elements of its own: it points at those of an earlier strip. */
  readonly state: "present" | "absent" | "gone" | "freed" | "shared";
  /** Those in the window. */
  readonly slots: readonly Slot[];
  /** Its whole length, with what does not show. */
  readonly length: number;
  readonly marks: readonly Mark[];
  /** Innermost first. */
  readonly brackets: readonly Bracket[];
  /** What it needs at any step, so that nothing jumps: slots, and lines under them. */
  readonly room: {
    readonly slots: number;
    readonly marks: number;
    readonly brackets: number;
    readonly hasNotes: boolean;
  };
}

/** A pointer that is one of several names for a strip. */
export interface Name {
  readonly name: string;
  /** Two words under the name, such as `top 9` and `items`. */
  readonly detail?: readonly [string, string];
  /** The strip that it stands beside at every step. */
  readonly home: number;
  /** The strip that it points to, or else its value, such as `NULL`. Null while it does not exist. */
  readonly target: number | string | null;
  readonly tone: "active" | "saved" | "wrong";
}

/** Sequences, one above the other. */
export interface Strips {
  readonly step: number;
  readonly strips: readonly Strip[];
  readonly names: readonly Name[];
  /** Of the longest value. */
  readonly characters: number;
}

export interface ArrayScene extends Strips {
  readonly kind: "array";
  readonly scroll: Scroll;
}

export interface Square {
  readonly row: number;
  readonly col: number;
}

export interface Piece extends Square {
  readonly look: Look;
  readonly isRead: boolean;
  readonly part: FigurePart;
}

/** An array whose indexes are rows, and whose values are columns. */
export interface BoardScene {
  readonly kind: "board";
  /** The number of its first row and column, and how many it has of each. */
  readonly first: number;
  readonly size: number;
  readonly pieces: readonly Piece[];
  /** The row of the innermost call, and the column that it is trying. */
  readonly row: Mark | null;
  readonly col: Mark | null;
  /** The columns that this call has tried and left. */
  readonly left: readonly number[];
  /** Whether the call is about to leave the column without putting a piece there. */
  readonly isRefused: boolean;
  readonly array: Strips;
  readonly scroll: Scroll;
}

/** A slot of a pile. Its `index` counts from the bottom, and its `from` names a pile. */
export interface Disc extends Slot {
  /** Its width, from 0 to 1. */
  readonly share: number;
}

export interface Pile {
  readonly name: string;
  readonly isPresent: boolean;
  /** Such as `top[1] = 2`. */
  readonly counter: string | null;
  /** The parameters of the innermost call that stand for it. */
  readonly labels: readonly string[];
  readonly count: number;
  /** Those in the window, lowest first. Any above the count have just been taken off. */
  readonly slots: readonly Disc[];
}

export interface StacksScene {
  readonly kind: "stacks";
  readonly step: number;
  readonly piles: readonly Pile[];
  /** The most slots that one pile needs at any step. */
  readonly height: number;
  readonly characters: number;
  /** The queues, and the sequence that the stacks are filled from. */
  readonly strips: Strips | null;
  readonly scroll: Scroll;
}
