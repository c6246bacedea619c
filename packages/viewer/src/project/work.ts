import type { Maze } from "@mazestep/core";
import type { Edits, Plot } from "@mazestep/lessons";
import type { Project, SourceFile } from "@mazestep/scene";

export type Table<Value> = Readonly<Record<string, Value>>;

export interface Program {
  readonly name: string;
  /** Never empty. */
  readonly files: readonly SourceFile[];
}

/** What decides a run, beside the files. */
export type Settings = Omit<Project, "files">;

/** A seed is an `int` in the program. */
export const MAX_SEED = 2 ** 31 - 1;

export interface Mazes {
  /** The one that the user drew, generated or opened. */
  readonly own: Maze | null;
  /** Each `maze.h` that was edited by hand, by the name of the maze that it was made from. */
  readonly headers: Table<string>;
}

/** A lesson that came in a link or a file, and is kept apart from the user's own edits of it. */
export interface Copy {
  readonly choice: LessonChoice;
  /** The edits of another lesson that stood beside it, by lesson. */
  readonly others: Table<Edits>;
}

/** What the user has made, each table by key (see `project.key`). Never changed in place. */
export interface Work {
  readonly edits: Table<Edits>;
  readonly programs: Table<Program>;
  readonly settings: Table<Settings>;
  /** The lessons share those under `SHARED_MAZES`. A copy has its own. */
  readonly mazes: Table<Mazes>;
  readonly copies: Table<Copy>;
}

export const NO_WORK: Work = { edits: {}, programs: {}, settings: {}, mazes: {}, copies: {} };
export const NO_MAZES: Mazes = { own: null, headers: {} };
export const SHARED_MAZES = "mazes";

/** The name of the maze that the user drew, generated or opened. */
export const OWN_MAZE = "own";

/** One run. An original leaves out the user's edits. */
export interface Side {
  readonly lesson: string;
  readonly variant: string;
  readonly isOriginal: boolean;
}

export interface LessonChoice {
  readonly lesson: string;
  readonly variant: string;
  /** Null for the lesson's usual one. */
  readonly maze: string | null;
  readonly plot: Plot | null;
  readonly isComparing: boolean;
  /** Null for the usual pair. */
  readonly sides: readonly [Side, Side] | null;
}

/** What the user is looking at. */
export interface Choice extends LessonChoice {
  /** The key of the user's own program, which is then open in the lesson's place. */
  readonly program: string | null;
  /** The key of the lesson's copy that is open: the lesson's id, a slash, and an id. */
  readonly copy: string | null;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36).padStart(7, "0");
}

export const newProgramKey = (): string => `program-${newId()}`;

/** The table with this entry, or without it if the value is undefined. */
export function withEntry<Value>(
  table: Table<Value>,
  key: string,
  value: Value | undefined,
): Table<Value> {
  if (value !== undefined) return { ...table, [key]: value };
  return Object.fromEntries(Object.entries(table).filter(([each]) => each !== key));
}
