import { Checker } from "./check/checker";
import { Linker } from "./check/linker";
import { checkUnit } from "./check/unit";
import { Findings, type CompileFinding } from "./finding";
import { startOfFile } from "./lex/source-text";
import { inMegabytes, MAX_SOURCE } from "./limits";
import { lowerProgram } from "./lower/program";
import { translationUnit } from "./parse/declarations";
import { Parser } from "./parse/parser";
import { Files } from "./preprocess/files";
import { preprocess } from "./preprocess/preprocessor";
import type { Program } from "./program/program";
import type { SourceFile } from "./program/source";

const SOURCE = /\.c$/i;
const CPP = /\.(?:cpp|cc|cxx|c\+\+|hpp)$/i;

export interface CompileOptions {
  /** Left out, it is C++ if any file's extension says so. */
  readonly language?: "c" | "cpp";
}

export interface Compiled {
  /** Null if any finding is an error. */
  readonly program: Program | null;
  readonly findings: CompileFinding[];
}

/** Compiles and links every file that is a source. */
export function compile(files: readonly SourceFile[], { language }: CompileOptions = {}): Compiled {
  const findings = new Findings();
  const program = findings.guard(() => {
    if (language === "cpp") throw findings.fatal("cpp", startOfFile(files.at(0)?.name ?? ""));
    return build(files, findings);
  });
  return { program, findings: findings.list() };
}

/** Each stage runs only on what the one before found sound, so one mistake is reported once. */
function build(sources: readonly SourceFile[], findings: Findings): Program | null {
  refuseOutright(sources, findings);
  const files = new Files(sources, findings);
  const units = sources.filter(({ name }) => SOURCE.test(name));
  const parsed = units.map((unit) => {
    const { tokens, macros } = preprocess(unit, files, findings);
    return { macros, tree: translationUnit(new Parser(tokens, startOfFile(unit.name), findings)) };
  });
  if (findings.hasErrors) return null;

  const linker = new Linker(findings);
  for (const { macros, tree } of parsed) {
    checkUnit(new Checker({ file: new Map(), macros }, linker, findings), tree);
  }
  if (findings.hasErrors) return null;

  const linked = linker.link(
    startOfFile((units.at(0) ?? sources.at(0))?.name ?? ""),
    () => undefined,
  );
  return findings.hasErrors ? null : lowerProgram(linked);
}

function refuseOutright(sources: readonly SourceFile[], findings: Findings): void {
  let size = 0;
  for (const { name, text } of sources) {
    size += text.length;
    if (CPP.test(name)) throw findings.fatal("cpp", startOfFile(name));
    if (size > MAX_SOURCE) {
      const limit = inMegabytes(MAX_SOURCE);
      throw findings.fatal("source-too-large", startOfFile(name), { limit });
    }
  }
}
