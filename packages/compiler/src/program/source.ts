export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/**
 * A stretch of the user's source. Lines and columns count from 1, columns in UTF-16 units, and the
 * end column is exclusive. Code that came from a macro is placed where the macro was used.
 */
export interface Site {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** An expression as the user wrote it, for a finding to quote. */
export interface Mention {
  readonly at: Site;
  readonly text: string;
}

/** Whether `inner` begins within `outer`. */
export function contains(outer: Site, inner: Site): boolean {
  const isAfterStart = (inner.line - outer.line || inner.column - outer.column) >= 0;
  const isBeforeEnd = (inner.line - outer.endLine || inner.column - outer.endColumn) < 0;
  return outer.file === inner.file && isAfterStart && isBeforeEnd;
}

export function touchesLine(site: Site, { file, line }: Pick<Site, "file" | "line">): boolean {
  return site.file === file && site.line <= line && line <= site.endLine;
}
