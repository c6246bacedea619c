import { SKIP, type Findings } from "../finding";
import { join, startOfFile, textOf, type Span } from "../lex/source-text";
import { repairStray, reportStray } from "../lex/strays";
import { spell, type Token } from "../lex/token";
import { MAX_INCLUDE_DEPTH } from "../limits";
import { withoutAnnotations } from "./annotations";
import type { SourceFile } from "../program/source";
import { holds, isDefined } from "./condition";
import { Expander, newExpansion, type Expansion } from "./expander";
import type { Files, OpenedFile, Platform } from "./files";
import { isSameMacro, MacroTable, readMacro } from "./macros";

interface Preprocessed {
  readonly tokens: Token[];
  readonly macros: MacroTable;
}

interface Conditional {
  readonly opening: Span;
  /** `seeking` until a branch is taken; `done` after it, and inside any skipped branch. */
  state: "seeking" | "taking" | "done";
  hasElse: boolean;
}

interface Reading extends OpenedFile {
  next: number;
  readonly conditionals: Conditional[];
}

/** Ignoring these would change what the program means. */
const MEANINGFUL_PRAGMAS: ReadonlySet<string> = new Set(["push_macro", "pop_macro"]);

/** A bad directive ends the compile, since what follows it would only mislead. */
export function preprocess(
  unit: SourceFile,
  files: Files,
  findings: Findings,
  platform?: Platform,
): Preprocessed {
  return new Preprocessor(files, findings, platform).run(unit);
}

class Preprocessor {
  private readonly output: Token[] = [];
  private readonly macros = new MacroTable();
  private readonly readings: Reading[] = [];
  private readonly readOnce = new Set<string>();
  private readonly expansion: Expansion;
  /** What `#pragma pack` has set, and then what it has pushed. 0 stands for the usual layout. */
  private readonly packings = [0];

  constructor(
    private readonly files: Files,
    private readonly findings: Findings,
    private readonly platform?: Platform,
  ) {
    this.expansion = newExpansion(this.macros.current, files.budget, findings);
  }

  run(unit: SourceFile): Preprocessed {
    const start = startOfFile(unit.name);
    this.enter(this.files.open(unit, start));
    this.enter(this.files.predefined(start, this.platform));
    const expander = new Expander(this.expansion, () => this.nextTextToken());
    for (let token = expander.next(); token; token = expander.next()) {
      if (token.kind === "stray") this.output.push(...repairStray(token, this.findings));
      else if (token.text === "{" && this.packings[0])
        this.output.push({ ...token, packing: this.packings[0] });
      else this.output.push(token);
    }
    return { tokens: withoutAnnotations(this.output, this.findings), macros: this.macros };
  }

  private enter({ identity, tokens }: OpenedFile): void {
    if (this.readOnce.has(identity)) return;
    this.readings.push({ identity, tokens, next: 0, conditionals: [] });
  }

  /** Obeys directives up to the next token that is neither part of one nor skipped by one. */
  private nextTextToken(): Token | undefined {
    while (this.readings.length > 0) {
      const reading = this.readings[this.readings.length - 1];
      if (reading.next === reading.tokens.length) {
        const unclosed = reading.conditionals.at(-1);
        if (unclosed) throw this.findings.fatal("unclosed-conditional", unclosed.opening);
        this.readings.pop();
        continue;
      }
      const token = reading.tokens[reading.next++];
      if (token.gap === "line" && token.text === "#") this.directive(token, reading);
      else if (isTaking(reading)) return token;
    }
    return undefined;
  }

  private directive(hash: Token, reading: Reading): void {
    const { tokens, next: first } = reading;
    while (reading.next < tokens.length && tokens[reading.next].gap !== "line") reading.next++;
    if (reading.next === first) return;
    const name = tokens[first];
    const line = tokens.slice(first + 1, reading.next);
    const span = join(hash, tokens[reading.next - 1]);
    if (this.conditional(name, line, span, reading)) return;
    if (isTaking(reading)) this.command(name, line, span, reading);
  }

  /** False if the directive is not one of the `#if` family. */
  private conditional(name: Token, line: Token[], span: Span, reading: Reading): boolean {
    const decide = (): Conditional["state"] => (this.isTrue(name, line) ? "taking" : "seeking");
    if (["if", "ifdef", "ifndef"].includes(name.text)) {
      const state = isTaking(reading) ? decide() : "done";
      reading.conditionals.push({ opening: span, state, hasElse: false });
      return true;
    }
    if (!["elif", "elifdef", "elifndef", "else", "endif"].includes(name.text)) return false;
    const open = reading.conditionals.at(-1);
    if (!open || (open.hasElse && name.text !== "endif")) {
      throw this.findings.fatal("unmatched-directive", span, { directive: `#${name.text}` });
    }
    if (name.text === "endif") reading.conditionals.pop();
    else open.state = open.state === "seeking" ? decide() : "done";
    open.hasElse = name.text === "else";
    return true;
  }

  private isTrue(name: Token, line: Token[]): boolean {
    if (name.text === "else") return true;
    if (name.text.endsWith("if")) return holds(name, line, this.expansion);
    return isDefined(this.macroName(name, line), this.expansion) !== name.text.endsWith("ndef");
  }

  private command(name: Token, line: Token[], span: Span, reading: Reading): void {
    const { findings } = this;
    const directive = `#${name.text}`;
    switch (name.text) {
      case "define":
        return this.define(name, line);
      case "undef":
        return this.macros.set(this.macroName(name, line), undefined, this.output.length);
      case "include":
        return this.include(name, line, span);
      case "pragma":
        return this.pragma(name, line, span, reading);
      case "error":
        throw findings.fatal("error-directive", span, { text: spell(line) });
      case "warning":
        return findings.warn("warning-directive", span, { text: spell(line) });
      case "line":
        return this.renumber(name, line, span);
      case "ident":
        return;
      case "include_next":
      case "import":
        throw findings.fatal("unsupported-directive", span, { directive });
      default:
        throw findings.fatal("unknown-directive", name, { directive: `#${textOf(name)}` });
    }
  }

  private define(name: Token, line: Token[]): void {
    const macro = readMacro(name, line, this.findings);
    const earlier = this.macros.current(macro.name);
    if (earlier && !isSameMacro(earlier, macro)) {
      this.findings.warn("macro-redefined", line[0], { name: macro.name });
    }
    this.macros.set(macro.name, macro, this.output.length);
  }

  private include(name: Token, line: Token[], span: Span): void {
    const tokens = line.at(0)?.kind === "name" ? Expander.over(this.expansion, line).rest() : line;
    const match = /^(?:"([^"]+)"|<([^>]+)>)/.exec(spell(tokens));
    if (!match) throw this.malformed(name, line);
    if (this.readings.length > MAX_INCLUDE_DEPTH) {
      throw this.findings.fatal("includes-too-deep", span);
    }
    const [, quoted, bracketed] = match;
    this.enter(this.files.include(quoted ?? bracketed, quoted !== undefined, span, this.platform));
  }

  private renumber(name: Token, line: Token[], { source, end }: Span): void {
    const [number, file] = Expander.over(this.expansion, line).rest();
    if (!/^\d{1,9}$/.test(number?.text) || (file && file.kind !== "string"))
      throw this.malformed(name, line);
    const { renumbered } = this.expansion;
    const shift = Number(number.text) - source.lineAt(end) - 1;
    renumbered.set(source, { shift, file: file?.text ?? renumbered.get(source)?.file });
  }

  private pragma(name: Token, line: Token[], span: Span, reading: Reading): void {
    const subject = line.at(0)?.text ?? "";
    if (subject === "pack") this.pack(name, line);
    if (subject === "once") this.readOnce.add(reading.identity);
    if (MEANINGFUL_PRAGMAS.has(subject)) {
      this.findings.error("unsupported-directive", span, { directive: `#pragma ${subject}` });
    }
  }

  /** pack = "pack" "(" [ "push" | "pop" | [ "push" "," ] number ] ")" */
  private pack(name: Token, line: Token[]): void {
    const { packings } = this;
    const written = line.map(({ text }) => text).join("");
    const [isValid, action, size] = /^pack\((push|pop)?,?(1|2|4|8|16)?\);?$/.exec(written) ?? [];
    if (!isValid) throw this.malformed(name, line);
    if (action === "push") packings.unshift(packings[0]);
    if (action === "pop" && packings.length > 1) packings.shift();
    if (size || !action) packings[0] = Number(size ?? 0);
  }

  private macroName(name: Token, line: Token[]): string {
    if (line.at(0)?.kind !== "name") throw this.malformed(name, line);
    return line[0].text;
  }

  private malformed(name: Token, line: Token[]): Error {
    const stray = line.find(({ kind }) => kind === "stray");
    if (stray) reportStray(stray, this.findings);
    else this.findings.error("bad-directive", name, { directive: `#${name.text}` });
    return SKIP;
  }
}

function isTaking({ conditionals }: Reading): boolean {
  return conditionals.length === 0 || conditionals[conditionals.length - 1].state === "taking";
}
