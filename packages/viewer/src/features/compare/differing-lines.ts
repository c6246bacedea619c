import { hunksBetween } from "@mazestep/lessons";
import type { Project } from "@mazestep/scene";

export interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** The lines that each of two forms of one lesson has and the other lacks. */
export function differingLines(left: Project, right: Project): [SourceLine[], SourceLine[]] {
  const numbered = (file: string, first: number, texts: readonly string[]): SourceLine[] =>
    texts
      .map((text, i) => ({ file, line: first + i + 1, text: text.trim() }))
      .filter(({ text }) => text !== "");
  const hunks = left.files.flatMap(({ name, text }, i) =>
    text === right.files[i].text
      ? []
      : hunksBetween(text, right.files[i].text).map((hunk) => ({ name, ...hunk })),
  );
  return [
    hunks.flatMap(({ name, at, before }) => numbered(name, at, before)),
    hunks.flatMap(({ name, afterAt, after }) => numbered(name, afterAt, after)),
  ];
}
