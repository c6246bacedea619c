import type { Maze } from "@mazestep/core";
import type { Assignment, Edits, Plot, Side, Stop } from "@mazestep/lessons";
import type { Marks, Position, SourceFile } from "@mazestep/debugger";
import type { Case, Comparison } from "@mazestep/repair";
import type { DrawAs, Project } from "@mazestep/scene";
import type { Encoding } from "./encodings";
import { withEntry, type Table } from "./table";

/** A file's bytes, in base64, and the encoding in which they were last read. */
export interface Original {
  readonly bytes: string;
  readonly encoding: Encoding;
}

export interface ProgramFile extends SourceFile {
  /** Kept for a file that was not UTF-8, so that it can be read again in another encoding. */
  readonly original?: Original;
  /** Its text in the program's bug. A program has a bug if any of its files has this. */
  readonly bug?: string;
}

export interface Program {
  readonly name: string;
  /** Never empty. */
  readonly files: readonly ProgramFile[];
}

/** What decides a run, beside the files. */
export interface Settings extends Omit<Project, "files"> {
  /** The user's choices of figure, latest first. They do not change the run. */
  readonly drawAs?: readonly DrawAs[];
  /** Each has a name of its own. They do not change the run either. */
  readonly cases?: readonly Case[];
  readonly comparison?: Comparison;
  readonly assignment?: Assignment;
}

/** A seed is an `int` in the program. */
export const MAX_SEED = 2 ** 31 - 1;

export interface DrawnMaze {
  /** Left out, it is called "my maze", in the page's language. */
  readonly name?: string;
  readonly maze: Maze;
}

export interface Mazes {
  /** Those that the user drew, generated or opened, by id. */
  readonly drawn: Table<DrawnMaze>;
  /** Each `maze.h` that was edited by hand, by the id of the maze that it was made from. */
  readonly headers: Table<string>;
}

/** A lesson that came in a link or a file, and is kept apart from the user's own edits of it. */
export interface Copy {
  readonly choice: LessonChoice;
  /** The edits of another lesson that stood beside it, by lesson. */
  readonly others: Table<Edits>;
  /** The name of the file that the copy came in. */
  readonly name?: string;
  /** Tells this copy from others that came in links to the same lesson. */
  readonly number?: number;
}

/** Where the user left a copy. */
export interface Place {
  readonly choice: LessonChoice;
  readonly position: Position;
}

export const PARTNER_KINDS = ["fix", "earlier", "program"] as const;

/** Other source that stands beside a program. It runs with that program's input and settings. */
export interface Partner extends Pick<Settings, "language" | "encoding"> {
  /** A hinted fix, the same program before an edit, or another program. */
  readonly kind: (typeof PARTNER_KINDS)[number];
  /** Left out, the page names it by its kind. */
  readonly name?: string;
  readonly files: readonly SourceFile[];
  /** The key of the user's program that it follows, for as long as that is there. */
  readonly follows?: string;
}

/** What the user has made that decides a run. A key names a lesson, a copy or a program. */
export interface Work {
  readonly edits: Table<Edits>;
  readonly programs: Table<Program>;
  readonly settings: Table<Settings>;
  /** All lessons share the mazes under the key `SHARED_MAZES`. A copy has its own. */
  readonly mazes: Table<Mazes>;
  readonly copies: Table<Copy>;
  readonly partners: Table<Partner>;
}

/** All that is kept for the user. Never changed in place. */
export interface Tables extends Work {
  readonly marks: Table<Marks>;
  readonly walkThroughs: Table<readonly Stop[]>;
  /** Text that is typed but not yet entered, by its field. */
  readonly unsent: Table<Table<string>>;
  /** Programs and copies that are out of the menu, until they are restored or erased. */
  readonly deleted: Table<true>;
  readonly places: Table<Place>;
}

/** All that the user has under one key: its entry in each table. */
export type Draft = { readonly [Name in keyof Tables]?: Tables[Name][string] };

export const NO_WORK: Work = {
  edits: {},
  programs: {},
  settings: {},
  mazes: {},
  copies: {},
  partners: {},
};
export const NO_TABLES: Tables = {
  ...NO_WORK,
  marks: {},
  walkThroughs: {},
  unsent: {},
  deleted: {},
  places: {},
};
export const TABLE_NAMES = Object.keys(NO_TABLES) as (keyof Tables)[];
export const NO_MAZES: Mazes = { drawn: {}, headers: {} };
const SHARED_MAZES = "mazes";

/** The id of the maze that a link or a file brings. Every drawn maze's id begins with it. */
export const OWN_MAZE = "own";

export const isDrawn = (id: string | null): boolean => id?.split("-")[0] === OWN_MAZE;

/** The key in `Mazes.headers` of the `maze.h` that was made from this input. */
export function headerNameOf(input: Maze | Plot, mazeName: string | null): string {
  return "seed" in input ? `${input.rows}x${input.cols}-${input.seed}` : (mazeName ?? OWN_MAZE);
}

export type { Side };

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
export const newMazeId = (): string => `${OWN_MAZE}-${newId()}`;

export const mazesKeyOf = ({ copy }: Choice): string => copy ?? SHARED_MAZES;

export function draftIn(tables: Tables, key: string): Draft {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, tables[name][key]]));
}

/** The tables with the entries that `parts` names replaced under this key. */
export function withParts(tables: Tables, key: string, parts: Draft): Tables {
  const changed = TABLE_NAMES.filter((name) => name in parts && parts[name] !== tables[name][key]);
  const entries = changed.map((name) => [name, withEntry<unknown>(tables[name], key, parts[name])]);
  return { ...tables, ...(Object.fromEntries(entries) as Partial<Tables>) };
}
