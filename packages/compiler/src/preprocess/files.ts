import { UTF_8, type Codec } from "../encoding/codec";
import type { Findings } from "../finding";
import { HEADERS, PREDEFINED } from "../headers/headers";
import { CPP_HEADERS, MISSING_HEADERS } from "../headers/missing";
import { tokenize } from "../lex/lexer";
import { SourceText, type Span } from "../lex/source-text";
import { makeToken, type Token } from "../lex/token";
import type { SourceFile } from "../program/source";
import { Budget } from "./budget";

export interface OpenedFile {
  /** The same for each opening of one file. */
  readonly identity: string;
  readonly tokens: readonly Token[];
}

/** What a dialect adds to C's built-in headers and predefined macros. */
export interface Platform {
  readonly headers: ReadonlyMap<string, string>;
  readonly predefined: string;
}

/** All that a compile can read: the project's files and the built-in headers. */
export class Files {
  readonly budget: Budget;
  private readonly own: ReadonlySet<SourceFile>;
  private readonly byPath = new Map<string, SourceFile>();
  private readonly byBaseName = new Map<string, SourceFile>();
  private readonly lexed = new Map<SourceFile | string, readonly Token[]>();

  constructor(
    files: readonly SourceFile[],
    private readonly findings: Findings,
    /** Built-in headers that every unit of the user's starts with. */
    private readonly assumed: readonly string[] = [],
    private readonly codec: Codec = UTF_8,
  ) {
    this.budget = new Budget(findings);
    this.own = new Set(files);
    for (const file of [...files].reverse()) {
      this.byPath.set(normalise(file.name), file);
      this.byBaseName.set(baseName(file.name), file);
    }
  }

  get texts(): string[] {
    return [...this.own].map(({ text }) => text);
  }

  open(file: SourceFile, at: Span): OpenedFile {
    return { identity: file.name, tokens: this.tokensOf(file, file, at) };
  }

  predefined(at: Span, platform?: Platform): OpenedFile {
    const includes = this.assumed.map((name) => `\n#include <${name}>`).join("");
    return this.builtIn(
      platform ? "dialect" : "predefined",
      PREDEFINED + (platform?.predefined ?? "") + includes,
      at,
    );
  }

  /** `at` is the directive, and so tells which folder the name is relative to. */
  include(name: string, isQuoted: boolean, at: Span, platform?: Platform): OpenedFile {
    const beside = this.byPath.get(normalise(`${at.source.name}/../${name}`));
    const own = at.source.isSystem ? undefined : (beside ?? this.byPath.get(normalise(name)));
    const header = platform?.headers.get(name.toLowerCase()) ?? HEADERS.get(name.toLowerCase());
    if (header !== undefined && !(own && isQuoted))
      return this.builtIn(name.toLowerCase(), header, at);
    // Dropped files lose their folders, and Windows ignores case.
    const file = own ?? (isQuoted ? this.byBaseName.get(baseName(name)) : undefined);
    if (file) return this.open(file, at);
    if (!platform && CPP_HEADERS.has(name)) throw this.findings.fatal("cpp", at);
    const modern = name.toLowerCase().replace(/\.h$/, "");
    // A quoted "stack.h" is more likely the user's own, and missing.
    if (platform?.headers.has(modern) && (!isQuoted || /stream|iomanip/.test(modern)))
      throw this.findings.fatal("old-header", at, { name, modern });
    const isStandard = MISSING_HEADERS.has(name.toLowerCase()) || CPP_HEADERS.has(name);
    throw this.findings.fatal(isStandard ? "unsupported-header" : "include-not-found", at, {
      name,
    });
  }

  /** The user cannot open a built-in header, so all of it is placed where it was included. */
  private builtIn(name: string, text: string, at: Span): OpenedFile {
    const tokens = this.tokensOf(name, { name, text }, at);
    const placed = tokens.map((token) => makeToken(token.kind, token.text, token.gap, at));
    return { identity: `<${name}>`, tokens: placed };
  }

  private tokensOf(key: SourceFile | string, file: SourceFile, at: Span): readonly Token[] {
    const tokens =
      this.lexed.get(key) ??
      tokenize(new SourceText(file, !this.own.has(file), this.codec), this.findings);
    this.lexed.set(key, tokens);
    this.budget.spendOnFile(tokens.length, file.text.length, at);
    return tokens;
  }
}

function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

export function baseName(path: string): string {
  const normal = normalise(path);
  return normal.slice(normal.lastIndexOf("/") + 1).toLowerCase();
}
