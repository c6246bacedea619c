import { tally } from "@mazestep/core";
import type { Path } from "../binding";
import { Grid } from "../grids/grid";
import { BLANK } from "../grids/grids";
import type { Site } from "../proposal/site";

/** A longer list would be of no help. */
const MAX_VALUES = 12;

/** What a grid holds at a step, the commonest first. */
export function valuesOf(
  { recording, scope }: Site,
  step: number,
  path: Path,
  width?: number | Path,
): { values: number[]; isText: boolean } {
  recording.at(step);
  const hasWidth = typeof width === "number" || (width !== undefined && scope.find(width) !== null);
  const grid = Grid.find(scope, path) ?? (hasWidth ? Grid.find(scope, path, width) : null);
  const counts = tally(grid?.values(grid.size(), BLANK) ?? []);
  const isText = Boolean(grid?.isText) && [...counts.keys()].some((value) => value >= 32);
  const values = [...counts]
    .filter(([value]) => value !== BLANK && !(isText && value >= 0 && value < 32))
    .sort((a, b) => b[1] - a[1])
    .map(([value]) => value);
  return { values: values.slice(0, MAX_VALUES), isText };
}
