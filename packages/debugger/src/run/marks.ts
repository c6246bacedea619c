import type { Position } from "./position";

/** An index, or a member as it is written: `.row`, `->next`. */
export type Key = string | number;

/** A value, named so that it can be found again after an edit: `shortPath.items[3].row`. */
export interface Subject {
  /** A global's name, `#2` for the second heap block, or in a call any C expression. */
  readonly root: string;
  /** The depth of the call that the variable belongs to. 0 for a global or a block. */
  readonly depth: number;
  readonly path: readonly Key[];
  /** Where the root is looked up. */
  readonly at: Position;
}

export interface Breakpoint {
  readonly file: string;
  readonly line: number;
  /** C, or empty. */
  readonly condition: string;
  /** Stops only the nth time that the condition holds. Null stops every time. */
  readonly hit: number | null;
}

export interface Bookmark {
  readonly position: Position;
  readonly name: string;
}

/** What the user has set in one project. It is plain JSON. */
export interface Marks {
  readonly breakpoints: readonly Breakpoint[];
  /** Where a project has variants, the one whose lines the breakpoints name. */
  readonly variant?: string;
  /** Values that stop the run when they change. */
  readonly guarded: readonly Subject[];
  /** C expressions. */
  readonly watches: readonly string[];
  readonly bookmarks: readonly Bookmark[];
}

export const keyText = (key: Key): string => (typeof key === "number" ? `[${key}]` : key);
