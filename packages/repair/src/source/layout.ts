import type { Piece, SourceFile, Stretch } from "@mazestep/compiler";
import { prefix, replace, suffix, type Edit } from "./edits";
import { itemsOf } from "./pieces";

const TAB_WIDTH = 4;

/** Adds and removes statements, with the indents and the braces that they need. */
export class Layout {
  private readonly texts: ReadonlyMap<string, string>;

  constructor(files: readonly SourceFile[]) {
    this.texts = new Map(files.map(({ name, text }) => [name, text]));
  }

  between(first: Stretch, second: Stretch): Stretch {
    const text = this.textOf(first).slice(first.end, second.start);
    return { ...first, start: first.end, end: second.start, text };
  }

  /** From the start of one to the end of the other. */
  spanning(first: Stretch, last: Stretch): Stretch {
    return { ...first, end: last.end, text: this.textOf(first).slice(first.start, last.end) };
  }

  /** Of the line that it begins on. */
  indentOf(piece: Stretch): string {
    return /^[ \t]*/.exec(this.lineBefore(piece))?.[0] ?? "";
  }

  depthOf(piece: Stretch): number {
    return this.indentOf(piece).replaceAll("\t", " ".repeat(TAB_WIDTH)).length;
  }

  beginsLine(piece: Stretch): boolean {
    return this.lineBefore(piece).trim() === "";
  }

  after(statement: Piece, ...code: string[]): Edit {
    if (!isInList(statement)) return this.instead(statement, statement.text, ...code);
    return suffix(statement, code.map((each) => this.gapAt(statement) + each).join(""));
  }

  before(statement: Piece, ...code: string[]): Edit {
    if (!isInList(statement)) return this.instead(statement, ...code, statement.text);
    return prefix(statement, code.map((each) => each + this.gapAt(statement)).join(""));
  }

  atStart(body: Piece, code: string): Edit {
    const first = itemsOf(body).at(0);
    return first ? this.before(first, code) : replace(body, `{ ${code} }`);
  }

  atEnd(body: Piece, code: string): Edit {
    const last = itemsOf(body).at(-1);
    return last ? this.after(last, code) : replace(body, `{ ${code} }`);
  }

  instead(statement: Piece, ...code: string[]): Edit {
    const gap = this.gapAt(statement);
    const text = code.join(gap);
    if (isInList(statement) || code.length === 1) return replace(statement, text);
    const { parent } = statement;
    const header = parent && this.textOf(statement).slice(parent.start, statement.start).trimEnd();
    if (gap === " " || !parent || !header || /\/\/.*$/.test(header))
      return replace(statement, `{ ${code.join(" ")} }`);
    const start = parent.start + header.length;
    return { ...replace(statement, ` {${gap}${text}\n${this.indentOf(parent)}}`), start };
  }

  without(statement: Piece): Edit {
    return replace(statement, isInList(statement) ? "" : "{}");
  }

  /** None if the file has the header already. */
  including({ file }: Stretch, header: string): Edit[] {
    const text = this.texts.get(file) ?? "";
    const name = header.replace(/\.h$/, "");
    const spellings = [header, ...(name === header ? [] : [`c${name}`]), "bits/stdc++.h"];
    if (spellings.some((each) => text.includes(`<${each}>`))) return [];
    const start = Math.max(text.search(/#[ \t]*include/), text.startsWith("\uFEFF") ? 1 : 0);
    return [{ file, start, end: start, old: "", text: `#include <${header}>\n` }];
  }

  /** What stands between this statement and a new neighbour. */
  gapAt(statement: Piece): string {
    return this.beginsLine(statement) ? `\n${this.indentOf(statement)}` : " ";
  }

  private lineBefore(piece: Stretch): string {
    const text = this.textOf(piece);
    return text.slice(text.lastIndexOf("\n", piece.start - 1) + 1, piece.start);
  }

  private textOf({ file }: Stretch): string {
    return this.texts.get(file) ?? "";
  }
}

/** `value` is empty in a function that returns nothing. */
export const returning = (value: string): string => (value ? `return ${value};` : "return;");

const isInList = ({ parent }: Piece): boolean =>
  parent?.kind === "block" || parent?.kind === "labelled";

export const isInclusion = ({ text }: Edit): boolean => text.startsWith("#include");
