// The library is the same for every program, so it is parsed once.
import type { Findings } from "../finding";
import { startOfFile } from "../lex/source-text";
import type { External } from "../parse/syntax";
import { Files, type Platform } from "../preprocess/files";
import { preprocess } from "../preprocess/preprocessor";
import type { ParsedLibrary } from "./check/units";
import { LIBRARY_TEXT } from "./library/library";
import { CPP_HEADERS } from "./library/names";
import { translationUnit } from "./parse/declarations";
import { namesIn, ownersIn } from "./parse/declared-names";
import { withKeywords } from "./parse/keywords";
import { CppParser, type Vocabulary } from "./parse/parser";

export const PLATFORM: Platform = {
  headers: CPP_HEADERS,
  predefined: "\n#undef __STDC_VERSION__\n#define __cplusplus 201703L",
};

export interface Std extends ParsedLibrary {
  readonly vocabulary: Vocabulary;
}

let parsed: Std | null = null;

export function std(findings: Findings): Std {
  if (parsed) return parsed;
  const file = { name: "<std>", text: LIBRARY_TEXT };
  const { tokens, macros } = preprocess(file, new Files([], findings), findings, PLATFORM);
  const p = new CppParser(
    withKeywords(tokens, findings) ?? [],
    startOfFile(file.name),
    findings,
    null,
  );
  const tree = translationUnit(p);
  const byName = new Map<string, External[]>();
  for (const node of tree) {
    // A member that is defined after its class counts as part of it.
    for (const name of [...namesIn(node), ...ownersIn(node)])
      byName.set(name, [...(byName.get(name) ?? []), node]);
  }
  return (parsed = { macros, tree, byName, vocabulary: p.vocabulary });
}
