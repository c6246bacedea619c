import { hunksBetween } from "@mazestep/lessons";
import type { Line, SourceFile } from "@mazestep/debugger";

/** Where a line stands after an edit. A deleted one gives way to the line after it. */
function lineAfter(before: string, after: string, line: number): number {
  const hunks = hunksBetween(before, after);
  const index = line - 1;
  const hunk = hunks.filter(({ at }) => at <= index).at(-1);
  if (!hunk) return line;
  const within = index - hunk.at;
  if (within >= hunk.before.length)
    return hunk.afterAt + hunk.after.length + within - hunk.before.length + 1;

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
    const now =
      after.find(({ name }) => name === old.name) ?? after.find(({ text }) => text === old.text);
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
