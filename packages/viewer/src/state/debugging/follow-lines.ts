import { hunksBetween, type Hunk } from "@mazestep/lessons";
import type { Line, SourceFile } from "@mazestep/debugger";

/** The file as it is after an edit or a renaming. */
export function fileAfter(old: SourceFile, after: readonly SourceFile[]): SourceFile | undefined {
  return after.find(({ name }) => name === old.name) ?? after.find(({ text }) => text === old.text);
}

/** The line's new number if the edit left it alone, and else its place in the hunk that changed it. */
export function fateOf(
  line: number,
  hunks: readonly Hunk[],
): number | { hunk: Hunk; within: number } {
  const hunk = hunks.filter(({ at }) => at < line).at(-1);
  if (!hunk) return line;
  const within = line - 1 - hunk.at;
  const past = within - hunk.before.length;
  return past < 0 ? { hunk, within } : hunk.afterAt + hunk.after.length + past + 1;
}

/** Where a line stands after an edit. A deleted one gives way to the line after it. */
function lineAfter(before: string, after: string, line: number): number {
  const hunks = hunksBetween(before, after);
  const fate = fateOf(line, hunks);
  if (typeof fate === "number") return fate;
  const { hunk, within } = fate;

  const text = hunk.before[within].trim();
  for (const { afterAt, after: lines } of [hunk, ...hunks]) {
    const moved = lines.findIndex((each) => each.trim() === text);
    if (moved >= 0) return afterAt + moved + 1;
  }
  return hunk.afterAt + Math.min(within, Math.max(0, hunk.after.length - 1)) + 1;
}

/** Keeps marks on their lines through an edit or a renaming. If two meet, the first stays. */
export function followLines<Mark extends Line>(
  marks: readonly Mark[],
  before: readonly SourceFile[],
  after: readonly SourceFile[],
): Mark[] {
  const moved = marks.flatMap((mark) => {
    const old = before.find(({ name }) => name === mark.file);
    if (!old) return mark;
    const now = fileAfter(old, after);
    if (!now) return [];
    return {
      ...mark,
      file: now.name,
      line: now.text === old.text ? mark.line : lineAfter(old.text, now.text, mark.line),
    };
  });
  return moved.filter((mark) => moved.find((each) => isSameLine(each, mark)) === mark);
}

export const isSameLine = (a: Line, b: Line): boolean => a.file === b.file && a.line === b.line;
