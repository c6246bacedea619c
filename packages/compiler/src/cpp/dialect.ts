// All that the rest of the compiler knows of C++.
import type { Dialect, ParsedUnit } from "../dialect";
import type { Findings } from "../finding";
import { startOfFile } from "../lex/source-text";
import { preprocess } from "../preprocess/preprocessor";
import { checkUnits } from "./check/units";
import { translationUnit } from "./parse/declarations";
import { withKeywords } from "./parse/keywords";
import { CppParser } from "./parse/parser";
import { PLATFORM, std, type Std } from "./std";

/** Any header of the library defines this macro, and so brings in the whole of it. */
function libraryFor({ macros }: Pick<ParsedUnit, "macros">, findings: Findings): Std | null {
  return macros.current("__STD_LIBRARY") ? std(findings) : null;
}

export const CPP: Dialect = {
  parse(unit, files, findings) {
    const { tokens, macros } = preprocess(unit, files, findings, PLATFORM);
    const vocabulary = libraryFor({ macros }, findings)?.vocabulary ?? null;
    const marked = withKeywords(tokens, findings) ?? [];
    return {
      macros,
      tree: translationUnit(new CppParser(marked, startOfFile(unit.name), findings, vocabulary)),
    };
  },

  check(units, linker, findings) {
    checkUnits(units, (unit) => libraryFor(unit, findings), linker, findings);
  },
};
