/** How a search treats the grid, and so how its steps are drawn and explained. */
export type Rule = "rising-marks" | "visit-once" | "explicit-stack" | "wavefront" | "carve";

/** A struct variable that holds cells in `items[start]` to `items[end - 1]`, by member name. */
export interface ListBinding {
  readonly variable: string;
  readonly items: string;
  readonly start?: string;
  readonly end: string;
}

/** Where the route that the search found is to be read. */
export type AnswerBinding =
  /** A list of its own, filled by the function `save` or else cell by cell. */
  | {
      readonly kind: "list";
      readonly list: ListBinding;
      readonly save?: string;
      readonly isExitFirst?: boolean;
    }
  /** The frontier as the search left it. */
  | { readonly kind: "frontier" }
  /** The frontier as it first reached an exit. */
  | { readonly kind: "first-exit" }
  | { readonly kind: "none" };

/**
 * Which of a program's names are the maze. Variables are looked up as the search is first called:
 * in its callers, and then among the globals.
 */
export interface Binding {
  readonly rule: Rule;
  readonly grid: string;
  /** The values in the grid of a wall and of an unvisited cell. */
  readonly wall: number;
  readonly open: number;
  /** The members that make a struct a cell. */
  readonly row: string;
  readonly col: string;
  /** A cell, and an array of cells. */
  readonly entry: string;
  readonly exits: string;
  readonly search: string;
  /** The search function's variable for the current cell. As a parameter, it gives each frame a cell. */
  readonly cell?: string;
  /** The function that says whether a cell may be entered. Its last cell parameter is that cell. */
  readonly test: string;
  /** Null where the frontier is the search function's frames. */
  readonly frontier: ListBinding | null;
  readonly answer: AnswerBinding;
  /** Whether the answer is meant to be a shortest route. */
  readonly isShortest: boolean;
}
