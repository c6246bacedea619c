import type { Linker } from "./check/linking/linker";
import type { Findings } from "./finding";
import type { TranslationUnit } from "./parse/syntax";
import type { Files } from "./preprocess/files";
import type { MacroTable } from "./preprocess/macros";
import type { SourceFile } from "./program/source";

export interface ParsedUnit {
  readonly macros: MacroTable;
  /** Set where it has a `try`. */
  readonly hasHandlers?: boolean;
  readonly tree: TranslationUnit;
}

/** A part of a compile. It yields now and then, so that its caller can let other work in. */
export type Slices<Result> = Generator<void, Result, void>;

/** A language that goes through C's stages with rules of its own. C knows it only by this. */
export interface Dialect {
  parse(unit: SourceFile, files: Files, findings: Findings): ParsedUnit;
  /** Gives the linker all that the units define. */
  check(units: readonly ParsedUnit[], linker: Linker, findings: Findings): Slices<void>;
}
