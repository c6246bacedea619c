import type { Cell } from "@mazestep/core";
import type { Path } from "../../shapes/scope";

/**
 * How a search treats its frontier, and so how its steps are drawn and explained. The frontier of
 * the first three is the route so far. A `worklist` holds waiting cells in any order but a queue's.
 */
export type Rule =
  "rising-marks" | "visit-once" | "explicit-stack" | "wavefront" | "worklist" | "carve";

/**
 * Cells in `items[start]` to `items[end - 1]`, in a chain of nodes, or in a C++ container. With
 * `items`, the other paths are members of `variable`. Without, they are variables of their own.
 */
export interface ListBinding {
  readonly variable: Path;
  readonly items?: Path;
  /** A parallel array of columns. The items are then the rows. */
  readonly columns?: Path;
  /** Indexes or pointers. A chain with an `end` is read oldest first, and any other newest first. */
  readonly start?: Path;
  readonly end?: Path;
  /** Added to the start and the end: `[0, 1]` for a `top` that begins at -1. */
  readonly shift?: readonly [start: number, end: number];
  /** The member that links a chain's nodes. A start of 1 passes over a head node. */
  readonly next?: string;
}

/** Where the route that the search found is to be read. */
export type AnswerBinding =
  /** A list of its own, filled by the function `save` or else cell by cell. */
  | {
      readonly kind: "list";
      readonly list: ListBinding;
      readonly save?: string;
      readonly isExitFirst?: boolean;
      /** For items that are `row * width + col`, where the search keeps its own cells otherwise. */
      readonly width?: number;
      /** The program was not seen to read all of it afterwards, so it may not be its answer. */
      readonly isUnread?: boolean;
    }
  /** The frontier as the search left it. */
  | { readonly kind: "frontier" }
  /** The frontier as it first reached an exit. */
  | { readonly kind: "first-exit" }
  /** The shortest of the ways by which the search has come to an exit. */
  | { readonly kind: "reached" }
  | { readonly kind: "none" };

/** Where the maze is, and what its values mean. */
export interface GridBinding {
  /** Rows of integers. In rows of structs, the path goes on to a member: `maze.kind`. */
  readonly grid: Path;
  /** The length of a row, for a grid that is one flat array and for a cell that is one number. */
  readonly width?: number | Path;
  /** For a grid that is larger than the maze, the rows and columns in use, from `origin` or 0. */
  readonly size?: readonly [rows: number | Path, cols: number | Path];
  readonly origin?: number;
  /** The rows and the columns in use beyond `size`: 2 for a border that the program adds. */
  readonly margin?: number;
  /** The values in the grid of a wall and of an unvisited cell. */
  readonly wall: number;
  readonly open: number;
  readonly otherWalls?: readonly number[];
  /** A second grid that takes the marks. */
  readonly visited?: Path;
}

/** The paths within a list's item that make it a cell. Without them, it is `row * cols + col`. */
export interface CellBinding {
  readonly row?: Path;
  readonly col?: Path;
}

/** Which of a program's names are the maze. Links store it, so a field's meaning never changes. */
export interface Binding extends GridBinding, CellBinding {
  readonly rule: Rule;
  /**
   * The variable that holds the entry. A binding that names it promises that the maze is ready when
   * the search is called, and that no mark looks like a wall. Without it, the maze and the entry
   * are read at the first move.
   */
  readonly entry?: Path;
  /** A cell or an array of cells, by name or by value. Left out, each search is watched for its own. */
  readonly exits?: Path | readonly Cell[];
  /** The exits that were seen when the user chose `exits`. The choice holds until these move. */
  readonly replacedExits?: readonly Cell[];
  readonly search: string;
  /** The current cell, or its row and column. As parameters, they give each frame a cell. */
  readonly cell?: Path | readonly [row: Path, col: Path];
  /** For a recursion that is given only its depth, as `cell`: the list that ends at each call's cell. */
  readonly trail?: ListBinding;
  /**
   * The function that says whether a cell may be entered. Its last cell parameter is that cell.
   * Left out, the tests are the lines that are seen to read a neighbour.
   */
  readonly test?: string;
  /** The search calls itself for any neighbour, and returns at once from one that is blocked. */
  readonly isGuarded?: boolean;
  /** A move may cross a corner. */
  readonly hasDiagonals?: boolean;
  /** Null where the frontier is the search function's frames. */
  readonly frontier: ListBinding | null;
  readonly answer: AnswerBinding;
  /** Whether the answer is meant to be a shortest route. */
  readonly isShortest: boolean;
}
