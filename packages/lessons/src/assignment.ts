import type { Rules } from "@mazestep/repair";
import type { Wording } from "./wording";

/** The last step of a hint that a student may see. */
export type HintLimit = "none" | "mistake" | "line" | "change";

/** How the starting code is made from the solution. */
export type Start =
  /**
   * Every function loses its body, except those that are `given`. So a function that the teacher
   * adds or renames later is blank too, and nothing is given away by an edit.
   */
  | { readonly kind: "blank"; readonly given: readonly string[] }
  /** It is the program's bug. */
  | { readonly kind: "bug" };

/** What a project asks of a student. Its cases and the way to compare are the project's own. */
export interface Assignment {
  /** Backticks stand round code. */
  readonly task: Wording;
  /** A hint in the teacher's own words. */
  readonly advice?: Wording;
  /** The editor opens on this function. */
  readonly function?: string;
  readonly rules: Rules;
  readonly hints: HintLimit;
  /** Only the teacher's copy has this. Its files are then the solution. */
  readonly start?: Start;
  /** The ID that a student typed to hand in. */
  readonly student?: string;
}
