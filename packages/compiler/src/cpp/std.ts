// Programs that use the same files of the library share one parse of them.
import type { Findings } from "../finding";
import { startOfFile } from "../lex/source-text";
import type { External } from "../parse/syntax";
import { Files, type Platform } from "../preprocess/files";
import { preprocess } from "../preprocess/preprocessor";
import type { ParsedLibrary } from "./check/units";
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

/** A class's programs use few different sets of files, and a parse takes some megabytes. */
const MOST_KEPT = 6;

/** The latest first. */
let kept: { readonly files: readonly string[]; readonly parsed: Std }[] = [];

export function std(files: readonly string[], findings: Findings): Std {
  const found = kept.find(
    (one) => one.files.length === files.length && one.files.every((text, i) => text === files[i]),
  ) ?? { files, parsed: parse(files.join("\n"), findings) };
  kept = [found, ...kept.filter((one) => one !== found)].slice(0, MOST_KEPT);
  return found.parsed;
}

function parse(text: string, findings: Findings): Std {
  const file = { name: "<std>", text };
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
  return { macros, tree, byName, vocabulary: p.vocabulary };
}
