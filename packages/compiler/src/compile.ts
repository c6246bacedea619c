import { Checker } from "./check/checker";
import { Linker } from "./check/linking/linker";
import { checkUnit } from "./check/unit";
import type { Dialect, ParsedUnit, Slices } from "./dialect";
import { codecOf } from "./encoding/load";
import { Findings, type CompileFinding } from "./finding";
import { assumingHeaders } from "./headers/assumed";
import { LIBRARY_SOURCES } from "./headers/sources";
import { startOfFile } from "./lex/source-text";
import { inMegabytes, MAX_SOURCE } from "./limits";
import { lowerProgram } from "./lower/program";
import { translationUnit } from "./parse/declarations";
import { Parser } from "./parse/parser";
import { baseName, Files } from "./preprocess/files";
import { isCUnit, isUnit } from "./file-kinds";
import { preprocess } from "./preprocess/preprocessor";
import type { Program } from "./program/program";
import type { SourceFile } from "./program/source";

const MAIN_HEADER = /\bmain\s*\(/;
const QUOTED_INCLUDE = /^\uFEFF?[ \t]*#[ \t]*include[ \t]*"([^"\r\n]+)"/gm;

export interface CompileOptions {
  /** Left out, each file's extension says which it is. */
  readonly language?: "c" | "c++";
  /** What the files were saved in, which `loadCodec` must have loaded. Left out, it is UTF-8. */
  readonly encoding?: string;
}

export interface Compiled {
  /** Null if any finding is an error. */
  readonly program: Program | null;
  readonly findings: CompileFinding[];
}

/** Hears what a compile learns of the source and then forgets. */
export interface Listener {
  parsed(units: readonly ParsedUnit[]): void;
  typed: NonNullable<Linker["onTyped"]>;
}

let cpp: Dialect | null = null;

/** C++ is a third of the engine's code, so it is loaded only for a program that `needsCpp`. */
export async function loadCpp(): Promise<void> {
  cpp = (await import("./cpp/dialect")).CPP;
}

export function needsCpp(files: readonly SourceFile[], options: CompileOptions): boolean {
  return files.some((file) => isUnit(file.name) && !isC(file, options));
}

const isC = ({ name }: SourceFile, { language }: CompileOptions): boolean =>
  language ? language === "c" : isCUnit(name);

/** Compiles and links every file that is a source. */
export function compile(files: readonly SourceFile[], options: CompileOptions = {}): Compiled {
  const slices = compileInSlices(files, options);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

export function compileInSlices(
  files: readonly SourceFile[],
  options: CompileOptions = {},
  listener?: Listener,
): Slices<Compiled> {
  return assumingHeaders(function* (assumed) {
    const findings = new Findings();
    const slices = build(files, assumed, options, findings, listener);
    for (;;) {
      const slice = findings.guard(() => slices.next());
      if (!slice || slice.done) return { program: slice?.value ?? null, findings: findings.list() };
      yield;
    }
  });
}

/** Each stage runs only on what the one before found sound, so one mistake is reported once. */
function* build(
  sources: readonly SourceFile[],
  assumed: readonly string[],
  options: CompileOptions,
  findings: Findings,
  listener?: Listener,
): Slices<Program | null> {
  requireRoom(sources, findings);
  const codec = codecOf(options.encoding);
  const files = new Files(sources, findings, assumed, codec);
  const units = unitsAmong(sources);
  const inC = units
    .filter((unit) => isC(unit, options))
    .map((unit) => parseC(unit, files, findings));
  const inCpp = units
    .filter((unit) => !isC(unit, options))
    .map((unit) => {
      if (!cpp) throw new Error("C++ has not been loaded");
      return cpp.parse(unit, files, findings);
    });
  if (findings.hasErrors) return null;
  yield;

  listener?.parsed([...inC, ...inCpp]);
  const linker = new Linker(findings);
  linker.onTyped = listener?.typed;
  const checkC = ({ macros, tree }: ParsedUnit): void =>
    checkUnit(new Checker({ file: new Map(), macros }, linker, findings), tree);
  inC.forEach(checkC);
  if (cpp && inCpp.length > 0) yield* cpp.check(inCpp, linker, findings);
  if (findings.hasErrors) return null;
  yield;

  if (!linker.hasMain) requireNoStrayMain(sources, findings);
  const linked = linker.link(startOfFile((units.at(0) ?? sources.at(0))?.name ?? ""), (name) => {
    const text = LIBRARY_SOURCES.get(name);
    if (text) checkC(parseC({ name: `<${name}>`, text }, new Files([], findings), findings));
  });
  return findings.hasErrors ? null : { ...lowerProgram(linked), codec };
}

/** The base names of the files that another file includes. */
function includedAmong(sources: readonly SourceFile[]): Set<string> {
  return new Set(
    sources.flatMap(({ name, text }) =>
      [...text.matchAll(QUOTED_INCLUDE)]
        .map(([, path]) => baseName(path))
        .filter((one) => one !== baseName(name)),
    ),
  );
}

/** A source that another file includes, as in `#include "stack.c"`, is compiled only as part of it. */
function unitsAmong(sources: readonly SourceFile[]): SourceFile[] {
  const included = includedAmong(sources);
  return sources.filter((file) => isUnit(file.name) && !included.has(baseName(file.name)));
}

/** `main` may stand in a file that was not compiled, because of its name. */
function requireNoStrayMain(sources: readonly SourceFile[], findings: Findings): void {
  const included = includedAmong(sources);
  const stray = sources.find(
    (file) =>
      !isUnit(file.name) && !included.has(baseName(file.name)) && MAIN_HEADER.test(file.text),
  );
  if (stray) throw findings.fatal("not-source", startOfFile(stray.name), { name: stray.name });
}

function parseC(unit: SourceFile, files: Files, findings: Findings): ParsedUnit {
  const { tokens, macros } = preprocess(unit, files, findings);
  return { macros, tree: translationUnit(new Parser(tokens, startOfFile(unit.name), findings)) };
}

function requireRoom(sources: readonly SourceFile[], findings: Findings): void {
  let size = 0;
  for (const { name, text } of sources) {
    size += text.length;
    if (size > MAX_SOURCE) {
      const limit = inMegabytes(MAX_SOURCE);
      throw findings.fatal("source-too-large", startOfFile(name), { limit });
    }
  }
}
