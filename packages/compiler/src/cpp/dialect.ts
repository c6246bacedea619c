// All that the rest of the compiler knows of C++.
import type { Dialect, ParsedUnit } from "../dialect";
import { startOfFile } from "../lex/source-text";
import { preprocess } from "../preprocess/preprocessor";
import { checkUnits } from "./check/units";
import { libraryFiles } from "./library/library";
import { translationUnit } from "./parse/declarations";
import { withInt128 } from "./parse/int128";
import { withKeywords } from "./parse/keywords";
import { CppParser } from "./parse/parser";
import { PLATFORM, std, type Std } from "./std";

const libraries = new WeakMap<ParsedUnit, Std>();

export const CPP: Dialect = {
  parse(unit, files, findings) {
    const { tokens, macros } = preprocess(unit, files, findings, PLATFORM);
    // Any header of the library defines this macro, and so brings all of it into view.
    const library = macros.current("__STD_LIBRARY")
      ? std(libraryFiles(files.texts), findings)
      : null;
    const marked = withKeywords(library ? withInt128(tokens) : tokens, findings) ?? [];
    const parser = new CppParser(
      marked,
      startOfFile(unit.name),
      findings,
      library?.vocabulary ?? null,
    );
    const hasHandlers = marked.some(({ text }) => text === "try");
    const parsed = { macros, hasHandlers, tree: translationUnit(parser) };
    if (library) libraries.set(parsed, library);
    return parsed;
  },

  check(units, linker, findings) {
    return checkUnits(units, (unit) => libraries.get(unit) ?? null, linker, findings);
  },
};
