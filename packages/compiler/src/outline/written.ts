import { Findings } from "../finding";
import { tokenize } from "../lex/lexer";
import { siteOf, type SourceText, type Span } from "../lex/source-text";
import type { Token } from "../lex/token";
import type { MacroTable } from "../preprocess/macros";
import type { Stretch } from "./piece";

/** One of the user's files as it was saved, before line ends were unified and macros expanded. */
export class WrittenFile {
  private readonly lineStarts: number[];
  private readonly tokens: readonly Token[];
  /** By offset, the outermost use of a macro that covers it, with its arguments. */
  private readonly macroUses = new Map<number, Span>();

  constructor(
    private readonly source: SourceText,
    private readonly text: string,
    macros: MacroTable,
  ) {
    const ends = Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length);
    this.lineStarts = [text.startsWith("\uFEFF") ? 1 : 0, ...ends];
    this.tokens = tokenize(source, new Findings());
    for (let index = 0; index < this.tokens.length; index++) {
      const { kind, text: name, start } = this.tokens[index];
      const macro = kind === "name" ? macros.current(name) : undefined;
      if (!macro) continue;
      if (macro.parameters && this.tokens.at(index + 1)?.text !== "(") continue;
      if (macro.parameters) index = this.closing(index + 1);
      const use = { source, start, end: this.tokens[index].end };
      for (let offset = start; offset < use.end; offset++) this.macroUses.set(offset, use);
    }
  }

  stretchOf(span: Span): Stretch {
    const { file, line, column, endLine, endColumn } = siteOf(span);
    const start = this.lineStarts[line - 1] + column - 1;
    const end = this.lineStarts[endLine - 1] + endColumn - 1;
    return { file, start, end, line, text: this.text.slice(start, end) };
  }

  /** The use of a macro that made this code. An argument is the user's own, so it has none. */
  macroUseOf({ start, end }: Span): Span | null {
    const use = this.macroUses.get(start);
    return use && end <= use.end && (start === use.start || end === use.end) ? use : null;
  }

  /** A span that begins or ends among a macro's arguments, widened to take in that use. */
  withWholeMacros(span: Span): Span {
    const [first, last] = [this.macroUses.get(span.start), this.macroUses.get(span.end - 1)];
    if (first === last) return span;
    return { ...span, start: first?.start ?? span.start, end: last?.end ?? span.end };
  }

  /** The first token between two offsets that is no bracket. */
  operatorBetween(start: number, end: number): Stretch | undefined {
    let [low, high] = [0, this.tokens.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.tokens[middle].start < start) low = middle + 1;
      else high = middle;
    }
    while (this.tokens.at(low)?.text === ")") low++;
    const token = this.tokens.at(low);
    return token?.kind === "punctuator" && token.end <= end ? this.stretchOf(token) : undefined;
  }

  /** False for a built-in header's code, which is all placed at its `#include`. */
  isCode({ start }: Span): boolean {
    return this.source.text[start] !== "#";
  }

  private closing(opening: number): number {
    let depth = 0;
    for (let index = opening; index < this.tokens.length; index++) {
      const { text } = this.tokens[index];
      if (text === "(") depth++;
      if (text === ")" && --depth === 0) return index;
    }
    return opening;
  }
}
