// A cause is one hop back from a value. It is plain data, which `messages` puts into words.
import type { Site } from "@mazestep/recorder";
import type { Subject } from "../run/marks";
import type { Line } from "../stepping/line-points";

/** What the user can ask. `step` is where they stand. */
export type Question =
  /** A word of standard output, by its offset in the decoded text. */
  | { readonly kind: "printed"; readonly offset: number; readonly word: string }
  /** A word in a line of the console. `offset` is the line's, and `before` its text up to the word. */
  | {
      readonly kind: "shown";
      readonly offset: number;
      readonly before: string;
      readonly word: string;
    }
  /** Why does standard output end where it does? */
  | { readonly kind: "missing" }
  | { readonly kind: "value"; readonly subject: Subject; readonly name: string }
  | { readonly kind: "line"; readonly line: Line; readonly step: number }
  | { readonly kind: "call"; readonly depth: number; readonly step: number };

export type ReasonKind =
  | "printed"
  | "printed-text"
  | "printed-error"
  | "printed-before"
  | "none-skipped"
  | "typed"
  | "printed-last"
  | "printed-nothing"
  | "stopped"
  | "same-memory"
  | "same-memory-passed"
  | "set"
  | "declared"
  | "changed"
  | "overwrote"
  | "touched"
  | "copied"
  | "input"
  | "passed"
  | "returned"
  | "no-result"
  | "initial"
  | "allocated"
  | "unset"
  | "allowed"
  | "allowed-since"
  | "called"
  | "always"
  | "no-code"
  | "never-ran"
  | "did-run"
  | "refused"
  | "refused-often"
  | "refused-since"
  | "refused-often-since"
  | "not-called"
  | "not-reached"
  | "left"
  | "left-nothing"
  | "left-changed"
  | "left-partly-known"
  | "left-unfinished"
  | "left-allocated"
  | "left-freed"
  | "left-more"
  | "untraced";

export interface Reason {
  readonly kind: ReasonKind;
  /** The statement, test or call that did it, as the source has it. */
  readonly code?: string;
  /** With the value of each index: `take[0]`. */
  readonly name?: string;
  /** Another name for the same memory, what it was copied from, or what decided a test. */
  readonly other?: string;
  readonly value?: string;
  readonly was?: string;
  readonly line?: number;
  readonly count?: number;
}

/** A way on from a cause. A minor one, such as an index, is never followed unasked. */
export interface Lead<Query = number> {
  /** A value, a line that never ran, "why did this run?" or "was something skipped before it?". */
  readonly label:
    | { readonly name: string; readonly value: string }
    | { readonly line: number }
    | "ran"
    | "skipped";
  readonly isMinor: boolean;
  readonly query: Query;
}

export interface Cause<Query = number> {
  readonly reason: Reason;
  readonly at: Site;
  /** Null for a place that the run did not come to. */
  readonly step: number | null;
  readonly leads: readonly Lead<Query>[];
}
