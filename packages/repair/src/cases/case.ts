import type { Finding, Runnable, Site } from "@mazestep/debugger";

/** An input, and the output that is expected for it. */
export interface Case {
  readonly name: string;
  readonly input: string;
  readonly expected: string;
  /** It stays out of the students' copy of an assignment. */
  readonly isHidden?: boolean;
  /** Under the rule that asks for one, the solution makes a recursion on this input. */
  readonly needsRecursion?: boolean;
}

/** What an assignment asks of a program beyond its output. */
export interface Rules {
  /** Every block must be freed by the end. */
  readonly forbidsLeaks?: boolean;
  /** This function, or one that it calls, must recurse in at least one case. `main` allows any. */
  readonly recursesIn?: string;
}

/** A rule that is broken. */
export type Breach =
  | { readonly rule: "leak"; readonly allocated: Site }
  | { readonly rule: "recursion"; readonly function: string };

/** What must be equal in two outputs: their words, their lines, or only their numbers. */
export const COMPARISONS = ["words", "exact", "numbers"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** A program and its cases. The program's own input is not used. */
export interface Exam {
  readonly project: Runnable;
  readonly cases: readonly Case[];
  /** Left out, it is `words`. */
  readonly comparison?: Comparison;
  readonly rules?: Rules;
}

/** Less than a run on the page may take, since a class has many programs that never end. */
export const CASE_MAX_STEPS = 50_000_000;

/** `fault` is also a right output that came from a value which was never set. */
export type Verdict = "right" | "wrong" | "fault" | "limit" | "compile-error";

/** A part of an output. `start` and `end` are offsets in its text, and `line` counts from 1. */
export interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

/** The first place where two outputs differ. A side is null if it has ended by then. */
export interface Difference {
  readonly printed: Word | null;
  readonly expected: Word | null;
}

export interface CaseResult {
  readonly name: string;
  readonly verdict: Verdict;
  /** What the program printed, or the start of it if it `isCut`. */
  readonly output: string;
  readonly isCut: boolean;
  /** Null if the outputs are equal, or if the program did not compile. */
  readonly difference: Difference | null;
  /** Set where the output is right but a rule is broken. The verdict is then `wrong`. */
  readonly breach?: Breach;
  readonly steps: number;
  /** The machine's, in this run. */
  readonly findings: readonly Finding[];
}

export interface Results {
  /** In the order of the cases. */
  readonly cases: readonly CaseResult[];
  /** The compiler's, and then the machine's from all cases, once for each kind and place. */
  readonly findings: readonly Finding[];
}

/** The cases with a solution's outputs, and how the solution itself did on them. */
export interface Solved {
  readonly cases: readonly Case[];
  readonly results: Results;
}

/** What the program is given: the same, however the file was saved. */
export function inputOf({ input }: Pick<Case, "input">): string {
  const text = input.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
