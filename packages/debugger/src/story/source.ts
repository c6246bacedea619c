import { overlap, rangeOf, type Moment, type Reader, type Site } from "@mazestep/recorder";
import type { Run } from "../run/run";

export const MAX_QUOTE = 60;

export const clipped = (text: string): string =>
  text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;

export function sourceAt({ project }: Run, at: Site): string {
  const text = project.files.find(({ name }) => name === at.file)?.text ?? "";
  const line = text.split(/\r\n?|\n/, at.line)[at.line - 1] ?? "";
  return clipped(
    at.endLine === at.line
      ? line.slice(at.column - 1, at.endColumn - 1)
      : `${line.slice(at.column - 1)}…`,
  );
}

/** The value of an integer variable in scope, if the step has left it alone. */
function steadyValue(reader: Reader, { point, writes }: Moment, name: string): number {
  const { top } = reader;
  const variable = point.scope.variables().find((each) => each.name === name);
  const datum = top && variable && reader.local(top, variable);
  const isSteady =
    datum?.type.kind === "integer" &&
    reader.isInitialised(datum) &&
    !writes.some((write) => overlap(write, rangeOf(datum)));
  return isSteady ? reader.number(datum) : NaN;
}

/** `dp[i - 1][j]` as `dp[2][3]`, which is what a picture shows. */
export function withIndexes(reader: Reader, moment: Moment, text: string): string {
  if (/["']\[|\]["']|"/.test(text)) return text;
  return text.replace(/\[\s*(\w+(?:\s*[-+]\s*\w+)*)\s*\]/g, (written, sum: string) => {
    let index = 0;
    for (const [, sign, term] of sum.matchAll(/([-+]?)\s*(\w+)/g)) {
      const value = /^(?:0|[1-9]\d*)$/.test(term)
        ? Number(term)
        : steadyValue(reader, moment, term);
      index += sign === "-" ? -value : value;
    }
    return Number.isNaN(index) ? written : `[${index}]`;
  });
}
