import type { Cell, Maze } from "../maze";

/** What the user has settled. Each choice overrides the file. */
export interface MazeChoices {
  readonly wall?: string;
  readonly entry?: Cell;
  readonly exits?: readonly Cell[];
}

export type MazeForm = "packed" | "separated" | "thin-wall" | "movingai" | "pacman" | "initialiser";

export type MazeReading =
  | {
      kind: "maze";
      maze: Maze;
      form: MazeForm;
      /** What could be the wall. There is only one where the form settles it. */
      symbols: string[];
      wall: string;
      assumptions: Assumption[];
    }
  | { kind: "problem"; problem: MazeProblem };

/** Something that the file does not say, and what was taken for it. Lines count from 1. */
export type Assumption =
  | { kind: "wall"; wall: string; open: string }
  | { kind: "entry"; cell: Cell }
  | { kind: "exit"; cell: Cell }
  | { kind: "row-col-order"; line: number }
  | { kind: "x-y-order"; line: number }
  | { kind: "counted-from-one"; line: number }
  | { kind: "skipped-line"; line: number; text: string }
  | { kind: "padded-row"; line: number }
  | { kind: "empty-line-is-row" | "skipped-empty-line"; line: number }
  | { kind: "open-edge"; rows: number; cols: number }
  | { kind: "margin" }
  | { kind: "spaced-out" }
  | { kind: "column-numbers"; line: number }
  | { kind: "row-numbers" }
  | { kind: "largest-array"; line: number }
  | { kind: "partly-filled-array"; line: number; declared: string; rows: number; cols: number };

/** Why there is no maze. Lines and columns count characters from 1. */
export type MazeProblem =
  | { kind: "empty" }
  | { kind: "workbook" }
  | { kind: "no-grid" }
  | { kind: "too-large"; limit: number }
  | { kind: "ragged-row"; line: number; length: number; expected: number }
  | { kind: "unknown-character"; line: number; column: number; character: string }
  | { kind: "missing-cell"; line: number; column: number }
  | { kind: "unfinished"; line: number }
  | { kind: "unknown-header"; line: number; count: number }
  | { kind: "size-mismatch"; line: number; declared: string; rows: number; cols: number }
  | { kind: "unknown-wall"; wall: string; symbols: string }
  | { kind: "several-entries"; line: number; column: number; firstLine: number }
  | { kind: "entry-outside" | "exit-outside"; cell: Cell; rows: number; cols: number }
  | { kind: "entry-on-wall" | "exit-on-wall" | "entry-is-exit"; cell: Cell }
  | { kind: "no-room" };

/** Carries a problem from any stage of reading out to `readMaze`, which returns it as data. */
export class Refusal extends Error {
  constructor(readonly problem: MazeProblem) {
    super(problem.kind);
  }
}
