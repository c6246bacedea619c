import type { CArray } from "./c-arrays";
import type { Coordinates } from "./sheet";

/** How far before an initialiser its name is looked for. */
const NAME_LENGTH = 60;
const END_NAME = /\b(entry|exits?)\s*(?:\[[^[\]]*\]\s*)*=\s*$/;
const ROW_THEN_COLUMN = /\bint\s+row\s*(?:,|;\s*int\s)\s*col(?:umn)?\s*;/;

/** Which end an initialiser gives, as in `Pos entry = {6, 1}` and `Pos exits[] = {{5, 6}}`. */
export function endOf(text: string, { start, rows }: CArray): "entry" | "exits" | undefined {
  const isPair = (values: readonly string[]): boolean =>
    values.length === 2 && values.every((value) => /^\d+$/.test(value));
  if (rows.length === 0 || !rows.every((row) => isPair(row.values))) return undefined;
  const name = END_NAME.exec(text.slice(Math.max(0, start - NAME_LENGTH), start))?.[1];
  return name === undefined ? undefined : name === "entry" ? name : "exits";
}

/** The ends that a piece of C declares beside its maze, if it does. */
export function declaredEnds(
  text: string,
  arrays: readonly CArray[],
  lineAt: (offset: number) => number,
): Coordinates | undefined {
  const [entry, exits] = ["entry", "exits"].map((end) =>
    arrays.find((array) => endOf(text, array) === end),
  );
  const first = entry ?? exits;
  if (!first) return undefined;
  const rows = [...(entry?.rows.slice(0, 1) ?? []), ...(exits?.rows ?? [])];
  return {
    line: lineAt(first.start),
    pairs: rows.map(({ values }) => [Number(values[0]), Number(values[1])]),
    hasEntry: entry !== undefined,
    order: ROW_THEN_COLUMN.test(text) ? "row-first" : "likely-row-first",
  };
}
