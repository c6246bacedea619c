import type { Piece, SourceFile, Stretch } from "@mazestep/compiler";

/** Puts `text` in the place of `old`. Its lines end in `\n`, whatever the file's do. */
export interface Edit {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly old: string;
  readonly text: string;
  /** What an insertion is put next to. Several pieces may end at one offset. */
  readonly beside?: Stretch;
}

export function replace({ file, start, end, text: old }: Stretch, text: string): Edit {
  return { file, start, end, old, text };
}

export function prefix(beside: Stretch, text: string): Edit {
  return { file: beside.file, start: beside.start, end: beside.start, old: "", text, beside };
}

export function suffix(beside: Stretch, text: string): Edit {
  return { file: beside.file, start: beside.end, end: beside.end, old: "", text, beside };
}

/** Replaces part of a stretch, by offsets in its own text. */
export function splice(stretch: Stretch, from: number, to: number, text: string): Edit {
  const { file, start } = stretch;
  return { file, start: start + from, end: start + to, old: stretch.text.slice(from, to), text };
}

export function withOperator(piece: Piece, text: string): Edit {
  return replace(piece.operator ?? piece, text);
}

/** Insertions at one place stay in the order given. */
const inOrder = (edits: readonly Edit[]): Edit[] =>
  [...edits].sort((a, b) => a.file.localeCompare(b.file) || a.start - b.start || a.end - b.end);

export function overlap(edits: readonly Edit[]): boolean {
  return (
    edits.length > 1 &&
    inOrder(edits).some(
      (edit, i, all) => edit.file === all[i - 1]?.file && edit.start < all[i - 1].end,
    )
  );
}

/** Whether the later edits only replace what the earlier ones put in, so that all are one change. */
export function rewrites(later: readonly Edit[], earlier: readonly Edit[]): boolean {
  return later.every(({ file, start, end }) => {
    let shift = 0;
    return inOrder(earlier.filter((edit) => edit.file === file)).some((edit) => {
      const from = edit.start + shift;
      shift += edit.text.length - edit.old.length;
      return start === from && end === from + edit.text.length;
    });
  });
}

/** `offset` is where the text begins in its file. */
export function edited(text: string, edits: readonly Edit[], offset: number = 0): string {
  let result = "";
  let done = 0;
  for (const edit of inOrder(edits)) {
    result += text.slice(done, edit.start - offset) + edit.text;
    done = edit.end - offset;
  }
  return result + text.slice(done);
}

/** As a person would make it: no emptied line is left, and a comment stays on its own line. */
function neat(edit: Edit, text: string): Edit {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const rest = /^[^\r\n]*/.exec(text.slice(edit.end))?.[0] ?? "";
  if (edit.old === "" && edit.text.startsWith("\n") && /^\s*(?:\/\/.*)?$/.test(rest))
    edit = { ...edit, start: edit.end + rest.length, end: edit.end + rest.length };
  const kept = text.slice(0, edit.start).trimEnd().length;
  const lineStart = text.lastIndexOf(lineEnd, edit.start - 1);
  if (edit.text === "" && rest.trim() === "" && lineStart >= kept)
    edit = { ...edit, start: lineStart, end: edit.end + rest.length };
  return { ...edit, text: edit.text.replace(/\r\n?|\n/g, lineEnd) };
}

/** Every file. One with no edit is the same object. */
export function applied(files: readonly SourceFile[], edits: readonly Edit[]): SourceFile[] {
  return files.map((file) => {
    const own = edits.filter((edit) => edit.file === file.name);
    if (own.length === 0) return file;
    const neater = own.map((edit) => neat(edit, file.text));
    return { name: file.name, text: edited(file.text, overlap(neater) ? own : neater) };
  });
}

/** The offset of each line. A byte-order mark is no part of the first. */
export function lineStartsOf(text: string): number[] {
  const starts = Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length);
  return [text.startsWith("\uFEFF") ? 1 : 0, ...starts];
}
