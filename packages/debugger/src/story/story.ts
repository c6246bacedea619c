import type { Ending, RuntimeFinding, Site } from "@mazestep/recorder";
import type { Change } from "./writes";

/** What a step did, as data, in any program. The messages package puts it into words. */
export type PlainStory = LineStory | StopStory | EndStory;

export type LineStory =
  | { readonly kind: "entered"; readonly call: string; readonly depth: number }
  | {
      readonly kind: "returned";
      readonly function: string;
      readonly value: string | null;
      readonly caller: string;
      readonly resumes: Site;
    }
  | { readonly kind: "resumed"; readonly function: string; readonly callee: string }
  | { readonly kind: "calling"; readonly callee: string }
  | { readonly kind: "wrote"; readonly change: Change }
  | {
      readonly kind: "decided";
      readonly expression: string;
      readonly values: string;
      readonly result: boolean;
      /** False where the expression only leads to the comparison, as in a `switch` or a macro. */
      readonly isWritten: boolean;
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
