import type { AnyForms } from "@mazestep/scene";

/** Something that may happen in a picture, such as a maze's first dead end. */
export type Occurrence = AnyForms["occurrence"];

/** A line and a call: "`return 1;`, in the call `fact(0)`". Only `code` is needed. */
export interface LineAnchor {
  /** The whole line. Spacing and a `//` comment do not count. */
  readonly code: string;
  /** Where the line was last seen. They tell it from other lines with the same code. */
  readonly file?: string;
  readonly line?: number;
  /** An edit has deleted the line, so another line with the same code must not stand in for it. */
  readonly isDeleted?: boolean;
  /** With the arguments that it began with, and `…` for a pointer: `sort(…, 0, 3)`. Left out, any call. */
  readonly call?: string;
  /** Which of the calls with these arguments, from 1. */
  readonly nthCall?: number;
  /** Which of the steps on this line, from 1: in that call, or else in the whole run. */
  readonly nthStep?: number;
  /** Just before the step, where a breakpoint stops. */
  readonly isBefore?: boolean;
}

/** Where a tour stops. It is looked for in the run, so it survives an edit or another input. */
export type Anchor = "start" | "end" | Occurrence | { readonly move: number } | LineAnchor;

/** What the run lacks, when an anchor cannot be found in it. */
export interface Loss {
  readonly lost: "line" | "call" | "step" | "event";
}
