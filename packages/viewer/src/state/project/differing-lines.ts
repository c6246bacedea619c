import type { Line, SourceFile } from "@mazestep/debugger";
import { hunksBetween } from "@mazestep/lessons";
import { isSource } from "@mazestep/project";

export interface SourceLine extends Line {
  readonly text: string;
  /** Lines that replace each other have the same number here. */
  readonly hunk: number;
}

export type OwnLines = readonly [left: readonly SourceLine[], right: readonly SourceLine[]];

/** Files are paired by name. If one is left over on each side, it was renamed. */
function filePairs(left: readonly SourceFile[], right: readonly SourceFile[]): [string, string][] {
  const [ours, theirs] = [left, right].map((files) => files.map(({ name }) => name));
  const [lost, gained] = [
    ours.filter((name) => !theirs.includes(name)),
    theirs.filter((name) => !ours.includes(name)),
  ];
  if (lost.length === 1 && gained.length === 1)
    return ours.map((name) => [name, name === lost[0] ? gained[0] : name]);
  return [...ours, ...gained].map((name) => [name, name]);
}

/** Whether most of the code of either differs. Braces and `#include` are alike in any two programs. */
export function areWrittenApart(sides: readonly (readonly SourceFile[])[], own: OwnLines): boolean {
  const countIn = (lines: readonly string[]): number =>
    lines.filter((line) => /^[^#]*\w/.test(line)).length;
  return sides.some((files, side) => {
    const all = files
      .filter(({ name }) => isSource(name))
      .flatMap(({ text }) => text.split(/\r\n?|\n/));
    return 2 * countIn(own[side].map(({ text }) => text)) > countIn(all);
  });
}

/** The lines that each of two forms of a program has and the other lacks. Indentation does not count. */
export function differingLines(
  left: readonly SourceFile[],
  right: readonly SourceFile[],
): OwnLines {
  const textIn = (files: readonly SourceFile[], file: string): string =>
    (files.find(({ name }) => name === file)?.text ?? "")
      .split(/\r\n?|\n/)
      .map((line) => line.trim())
      .join("\n");
  const hunks = filePairs(left, right).flatMap((files) =>
    hunksBetween(textIn(left, files[0]), textIn(right, files[1])).map((hunk) => ({
      files,
      ...hunk,
    })),
  );
  const numbered = (file: string, at: number, texts: string[], hunk: number): SourceLine[] =>
    texts.flatMap((text, i) => (text === "" ? [] : { file, line: at + i + 1, text, hunk }));
  return [
    hunks.flatMap(({ files, at, before }, hunk) => numbered(files[0], at, before, hunk)),
    hunks.flatMap(({ files, afterAt, after }, hunk) => numbered(files[1], afterAt, after, hunk)),
  ];
}
