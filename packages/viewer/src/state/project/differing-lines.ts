import type { Line, SourceFile } from "@mazestep/debugger";
import { hunksBetween } from "@mazestep/lessons";

export interface SourceLine extends Line {
  readonly text: string;
  /** Lines that replace each other have the same number here. */
  readonly hunk: number;
}

export type OwnLines = readonly [left: readonly SourceLine[], right: readonly SourceLine[]];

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
  const names = new Set([...left, ...right].map(({ name }) => name));
  const hunks = [...names].flatMap((file) =>
    hunksBetween(textIn(left, file), textIn(right, file)).map((hunk) => ({ file, ...hunk })),
  );
  const numbered = (file: string, at: number, texts: string[], hunk: number): SourceLine[] =>
    texts.flatMap((text, i) => (text === "" ? [] : { file, line: at + i + 1, text, hunk }));
  return [
    hunks.flatMap(({ file, at, before }, hunk) => numbered(file, at, before, hunk)),
    hunks.flatMap(({ file, afterAt, after }, hunk) => numbered(file, afterAt, after, hunk)),
  ];
}
