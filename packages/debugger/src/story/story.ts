import type { Ending, RuntimeFinding, Site } from "@mazestep/recorder";
import type { CallPhrase } from "./phrases";

/** What a step did, as data, in any program. The messages package puts it into words. */
export type PlainStory = LineStory | StopStory | EndStory;

/** One side of a comparison, as it is written, and what it came to. */
export interface Operand {
  readonly text: string;
  readonly value: string;
  /** It is a pointer, and `value` is what it points to. */
  readonly points: boolean;
}

export interface Test {
  readonly expression: string;
  readonly result: boolean;
  /** Without the literals. Empty where the comparison is not written out, as in a macro. */
  readonly operands: readonly Operand[];
  /** The result tells the value, as when `p == NULL` is true. */
  readonly isEvident: boolean;
  /** The comparison that was made: `10 < 9`. */
  readonly values: string;
  /** How many comparisons came before it in the step, if all had its result. */
  readonly alike: number;
}

/** What a guard has decided about the recursion. */
export type Outcome =
  { readonly kind: "base-case" } | { readonly kind: "skips" | "leads"; readonly call: Site };

export interface Change {
  readonly name: string;
  /** Null if it had no value, or did not yet exist. */
  readonly before: string | null;
  readonly after: string;
  /** The values are what a pointer points to. */
  readonly isPointer: boolean;
  /** Of a container that is too long to quote, how many elements it had and has. */
  readonly sizes: readonly [before: number, after: number] | null;
  /** The expression that gave the value, if that reads elements. */
  readonly formula: string | null;
  /** Other names of the same memory. */
  readonly others: readonly string[];
  /** A pointer that it set, and another name of the block that this points to. */
  readonly shares: readonly [pointer: string, other: string] | null;
  /** The call whose own change it takes back. */
  readonly undoes: string | null;
}

/** A call that has just returned to the step. */
export interface Answer {
  readonly call: string;
  readonly value: string | null;
}

export type LineStory =
  | { readonly kind: "began"; readonly function: string }
  | { readonly kind: "entered"; readonly call: CallPhrase; readonly caller: string }
  | {
      readonly kind: "returned";
      readonly call: string;
      readonly value: string | null;
      readonly caller: string;
      readonly resumes: Site;
      /** What its last line had from a call. */
      readonly got: Answer | null;
      /** Set if it is recursive and made no recursive call. `base` is the guard that saw to that. */
      readonly leaf: { readonly base: Test | null } | null;
    }
  | { readonly kind: "resumed"; readonly call: string; readonly got: Answer }
  | { readonly kind: "calling"; readonly callee: string; readonly got: Answer | null }
  | { readonly kind: "wrote"; readonly changes: readonly Change[]; readonly got: Answer | null }
  | { readonly kind: "decided"; readonly test: Test; readonly outcome: Outcome | null }
  /** A call's result was taken as true or false. `reason` is the test that settled a helper's. */
  | {
      readonly kind: "answered";
      readonly call: string;
      readonly result: boolean;
      readonly reason: Test | null;
      readonly outcome: Outcome | null;
    }
  | { readonly kind: "freed"; readonly pointer: string; readonly target: string }
  /** `other` is the caller that it `leaves` for, or the callee that it `arrives` from. */
  | {
      readonly kind: "exception";
      readonly event: "thrown" | "thrown-out" | "arrives" | "leaves" | "caught";
      readonly call: string;
      readonly other: string;
    }
  | { readonly kind: "printed"; readonly text: string }
  | { readonly kind: "called-library"; readonly function: string }
  | { readonly kind: "ran"; readonly at: Site };

/** The run stands just before some code runs. */
export interface StopStory {
  readonly kind: "stopped";
  readonly at: Site;
  /** What is about to run: a line, the rest of one that has made a call, or a function's end. */
  readonly before: "line" | "rest" | "end";
  /** The code that comes first on that line, or the name of the function that ends. */
  readonly text: string;
  /** The call that has just returned, if one has. */
  readonly returned: { readonly function: string; readonly value: string | null } | null;
}

export interface EndStory {
  readonly kind: "ended";
  readonly ending: Ending;
  readonly steps: number;
  readonly fault: RuntimeFinding | null;
}
