import type { SourceFile } from "@mazestep/debugger";
import type { Mistake } from "./mistake";

/** Lines that a change replaces. Either side may be empty. */
export interface Hunk {
  readonly file: string;
  /** Of the first line of `before` in the old file, or of the line that `after` is put ahead of. */
  readonly line: number;
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** A small change with which the program passes every case. */
export interface Hint {
  readonly mistake: Mistake;
  /** Where to look, in the program as it is. */
  readonly file: string;
  readonly line: number;
  /** Where the program has a second mistake. The hunks mend both. */
  readonly second?: Pick<Hint, "mistake" | "file" | "line">;
  readonly hunks: readonly Hunk[];
  /** Each changed file, whole. */
  readonly files: readonly SourceFile[];
}

/**
 * What a search came to. With `none` every change was tried, and with `gave-up` the budget ran out
 * first. `tried` counts the changes.
 */
export type HintSearch =
  | { readonly outcome: "found"; readonly hint: Hint; readonly tried: number }
  | { readonly outcome: "none" | "gave-up"; readonly tried: number }
  | { readonly outcome: "not-needed" | "compile-error" };
