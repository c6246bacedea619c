import type { Designated, Designator, External, Initialiser, Label } from "../parse/syntax";
import type { Specifiers, Statement } from "../parse/syntax";
import type { CType } from "../program/types";

/** Part of a file, by offsets in its text as it was saved. */
export interface Stretch {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly text: string;
}

/**
 * As in the syntax tree, with three more: `variable` is one declarator or parameter, `prototype`
 * declares a function, and `macro` is a use of one, whose parts are its arguments.
 */
export type PieceKind =
  | (External | Statement | Label | Initialiser | Designated | Designator)["kind"]
  | NonNullable<Specifiers["named"]>["kind"]
  | "variable"
  | "prototype"
  | "macro";

/**
 * A place where a small edit can be made: a declaration, a statement or an expression. Its brackets
 * are part of its parent. All have one shape, so that a walk needs to know no language.
 */
export interface Piece extends Stretch {
  readonly kind: PieceKind;
  /** The field of its parent that holds it, such as `left`, `test` or `body`. */
  readonly role: string;
  readonly parent: Piece | null;
  /** In the order of the text. An `else if` is an `if` whose role is `otherwise`. */
  readonly parts: readonly Piece[];
  /** Of an expression or a variable, or what a function returns. A reference has its target's. */
  readonly type: CType | null;
  readonly operator?: Stretch;
  /** What it names, declares or selects. */
  readonly name?: Stretch;
  /** The type words that a declared name shares with its neighbours, such as `unsigned long`. */
  readonly specifiers?: Stretch;
}

/** One `#define` of the user's. */
export interface MacroDefinition {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: readonly Stretch[];
}

export interface Outline {
  /** All that the user wrote, each piece before its parts. */
  readonly pieces: readonly Piece[];
  readonly macros: readonly MacroDefinition[];
}
