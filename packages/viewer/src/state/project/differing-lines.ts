import type { Line, SourceFile } from "@mazestep/debugger";
import { hunksBetween } from "@mazestep/lessons";
import { isSource } from "@mazestep/project";

export interface SourceLine extends Line {
  readonly text: string;
  /** In characters, beyond that of the least indented line of its stretch. */
  readonly indent: number;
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
  const linesIn = (files: readonly SourceFile[], file: string): string[] =>
    (files.find(({ name }) => name === file)?.text ?? "").split(/\r\n?|\n/);
  const bare = (lines: readonly string[]): string => lines.map((line) => line.trim()).join("\n");
  const hunks = filePairs(left, right).flatMap((files) => {
    const [ours, theirs] = [linesIn(left, files[0]), linesIn(right, files[1])];
    return hunksBetween(bare(ours), bare(theirs)).map(({ at, before, afterAt, after }) => [
      { file: files[0], at, lines: ours.slice(at, at + before.length) },
      { file: files[1], at: afterAt, lines: theirs.slice(afterAt, afterAt + after.length) },
    ]);
  });
  const own = (side: number): SourceLine[] =>
    hunks.flatMap((stretches, hunk) => {
      const { file, at, lines } = stretches[side];
      const all = lines
        .map((text, i) => ({
          file,
          line: at + i + 1,
          text: text.trim(),
          indent: text.search(/\S/),
          hunk,
        }))
        .filter(({ text }) => text !== "");
      const least = all.reduce((sofar, { indent }) => Math.min(sofar, indent), Infinity);
      return all.map((line) => ({ ...line, indent: line.indent - least }));
    });
  return [own(0), own(1)];
}
