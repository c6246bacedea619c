import type { SourceFile } from "@mazestep/compiler";
import { diffArrays } from "diff";
import type { Hint, Hunk } from "./hint";
import type { Mistake } from "./mistake";

const linesOf = ({ text }: SourceFile): string[] => text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);

/** `changed` has the same files as `files`, in the same order. */
export function hunksOf(files: readonly SourceFile[], changed: readonly SourceFile[]): Hunk[] {
  return files.flatMap((file, index) => {
    if (file.text === changed[index].text) return [];
    const hunks: Hunk[] = [];
    let line = 1;
    for (const { added, removed, value } of diffArrays(linesOf(file), linesOf(changed[index]))) {
      const last = hunks.at(-1);
      if (removed) hunks.push({ file: file.name, line, before: value, after: [] });
      else if (added && last && last.line + last.before.length === line)
        hunks[hunks.length - 1] = { ...last, after: value };
      else if (added) hunks.push({ file: file.name, line, before: [], after: value });
      if (!added) line += value.length;
    }
    return hunks;
  });
}

/** The line of the old file that a line of the changed one came from. */
export function lineBefore(
  hunks: readonly Hunk[],
  { file, line }: Pick<Hunk, "file" | "line">,
): number {
  let old = line;
  for (const hunk of hunks.filter((each) => each.file === file)) {
    if (old < hunk.line) break;
    old = Math.max(hunk.line, old - hunk.after.length + hunk.before.length);
  }
  return old;
}

export function hintOf(
  files: readonly SourceFile[],
  changed: readonly SourceFile[],
  mistake: Mistake,
  { file, line }: Pick<Hunk, "file" | "line">,
): Hint {
  const differing = changed.filter(({ text }, index) => text !== files[index].text);
  return { mistake, file, line, hunks: hunksOf(files, changed), files: differing };
}
