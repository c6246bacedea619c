import type { Look, Scroll } from "../contract/figure";

export interface TableCell {
  /** In the whole table. */
  readonly row: number;
  readonly col: number;
  readonly text: string;
  readonly look: Look;
  readonly isRead: boolean;
}

export type CellAt = readonly [row: number, col: number];

export interface TableMark {
  readonly name: string;
  readonly axis: "row" | "col";
  readonly at: number;
}

/** One variable, as far as it is in view. */
export interface Sheet {
  readonly name: string;
  /** Its other names now. */
  readonly aliases: readonly string[];
  /** Its names other than parameters, if it has several. */
  readonly sharers: readonly string[];
  /** Those names, if a write has just changed them together. */
  readonly changedTogether: readonly string[];
  /** It no longer exists. This is how it ended. */
  readonly isPast: boolean;
  /** Its whole size, where only a part is drawn. */
  readonly size: CellAt | null;
  readonly shown: Scroll["shown"];
  /** None while the variable does not exist. */
  readonly cells: readonly TableCell[];
  readonly marks: readonly TableMark[];
  /** The cell that was written last, if that was just now, and the cells that the same step read. */
  readonly written: {
    readonly at: CellAt;
    readonly was: string;
    readonly from: readonly CellAt[];
    /** The rows that it lies in. There are several where they share a block. */
    readonly rows: readonly number[];
    /** It has been given back the value that it had before the recursion. */
    readonly isUndone: boolean;
  } | null;
  /** The cells of the calls in progress, outermost first. */
  readonly trail: readonly CellAt[];
}

export interface TableScene {
  readonly kind: "table";
  readonly sheets: readonly Sheet[];
  /** Whether the sheets stand one above another, and not side by side. */
  readonly isStacked: boolean;
  /** The length of the longest text so far. */
  readonly characters: number;
  readonly scroll: Scroll;
}
