import { UTF_8, type Codec } from "../encoding/codec";
import type { Mention, Site, SourceFile } from "../program/source";

/** Enough to recognise an expression by, and short enough to stand in a sentence. */
const MENTION_LENGTH = 60;

/** A file with its line splices taken out, which can still say where an offset was written. */
export class SourceText {
  readonly name: string;
  readonly text: string;
  /** The offset in `text` at which each written line starts. */
  private readonly lineStarts = [0];

  /** `isSystem` marks our own code, which the user never sees. */
  constructor(
    file: SourceFile,
    readonly isSystem = false,
    readonly codec: Codec = UTF_8,
  ) {
    this.name = file.name;
    let removed = 0;
    this.text = file.text
      .replace(/^\uFEFF/, "")
      .replace(/(?:\\[ \t]*)?(?:\r\n?|\n)/g, (ending: string, offset: number) => {
        const kept = ending.startsWith("\\") ? "" : "\n";
        removed += ending.length - kept.length;
        this.lineStarts.push(offset + ending.length - removed);
        return kept;
      });
  }

  lineAt(offset: number): number {
    let low = 0;
    let high = this.lineStarts.length;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  columnAt(offset: number, line: number): number {
    return offset - this.lineStarts[line - 1] + 1;
  }
}

/** A `Site` before anyone has asked for its lines and columns. */
export interface Span {
  readonly source: SourceText;
  readonly start: number;
  readonly end: number;
}

export function startOfFile(name: string): Span {
  return { source: new SourceText({ name, text: "" }), start: 0, end: 0 };
}

/** Macro arguments can arrive in any order, so either span may be the earlier. */
export function join(first: Span, last: Span): Span {
  if (first === last || first.source !== last.source) return first;
  const start = Math.min(first.start, last.start);
  return { source: first.source, start, end: Math.max(first.end, last.end) };
}

export function endOf({ source, end }: Span): Span {
  return { source, start: end, end };
}

export function siteOf({ source, start, end }: Span): Site {
  const line = source.lineAt(start);
  const endLine = source.lineAt(Math.max(start, end - 1));
  const column = source.columnAt(start, line);
  return { file: source.name, line, column, endLine, endColumn: source.columnAt(end, endLine) };
}

export function textOf({ source, start, end }: Span): string {
  const written = source.text.slice(start, Math.min(end, start + MENTION_LENGTH));
  const text = written.includes("\n") ? written.replace(/\s*\n\s*/g, " ") : written;
  return end - start > MENTION_LENGTH ? `${text.replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}

export function mentionOf(span: Span): Mention {
  return { at: siteOf(span), text: textOf(span) };
}
