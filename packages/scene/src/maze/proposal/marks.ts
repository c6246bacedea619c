import { tally, type Cell } from "@mazestep/core";
import { comparesIn, equalitiesIn, placesIn, stretchesOf } from "../../shapes/code";
import { Grid } from "../memory/grid-reader";
import { gridPaths } from "../../shapes/names";
import type { Path } from "../../shapes/scope";
import { integerIn } from "../../shapes/ways";
import type { Rule } from "../model/binding";
import type { Fit } from "./grids";
import type { Site } from "./site";

/** The cells that the search must have marked, in order, and a step by which it has. */
function markedCells({ walk }: Fit): { cells: Cell[]; step: number } {
  const { moves, order, entered } = walk;
  if (order !== "route") return { cells: entered.slice(1), step: moves[moves.length - 1].step };
  const deepest = moves.reduce((best, move) => (move.length > best.length ? move : best));
  const route: Cell[] = [];
  for (const { step, length, newest } of moves)
    if (step <= deepest.step && newest) route[length - 1] = newest;
  return { cells: route.slice(1, deepest.length - 1).filter(Boolean), step: deepest.step };
}

function valuesAt({ recording }: Site, grid: Grid, cells: readonly Cell[], step: number): number[] {
  return recording.read(step, (reader) =>
    cells.map((cell) => integerIn(reader, grid.datum(cell)) ?? NaN),
  );
}

/** The second grid that takes the marks, where the maze itself takes none. */
export function visitedOf(site: Site, fit: Fit): Path | undefined {
  const { cells, step } = markedCells(fit);
  const changes = (grid: Grid): number[] => {
    const before = valuesAt(site, grid, cells, fit.walk.first.step);
    return valuesAt(site, grid, cells, step).filter((value, i) => !Object.is(value, before[i]));
  };
  if (changes(fit.grid).length > cells.length / 4) return undefined;
  const { width } = fit.binding;
  const grids = site.recording.read(step, () => [
    ...gridPaths(site.names, 2).map((path) => Grid.find(site.scope, path)),
    ...(width === undefined ? [] : gridPaths(site.names, 1)).map((path) =>
      Grid.find(site.scope, path, width),
    ),
  ]);
  const marked = grids.flatMap((grid) => {
    const marks = grid ? changes(grid) : [];
    if (!grid || marks.length <= cells.length / 4) return [];
    // If several grids change, as `seen` and `cameFrom` do, prefer one that conditions read and
    // that starts with values.
    const isTested = isCompared(site, grid.path, /[=<>]/);
    const isSet = !valuesAt(site, grid, cells, fit.walk.first.step).some(Number.isNaN);
    return [
      { path: grid.path, rank: 2 * Number(isTested) + Number(isSet) + 1 / tally(marks).size },
    ];
  });
  return marked.sort((a, b) => b.rank - a.rank).at(0)?.path;
}

/** Whether the code compares the grid's elements, by one of these operators. */
function isCompared({ recording }: Site, path: Path, operators: RegExp): boolean {
  const name = path.split(".").at(-1);
  const names = (text: string): boolean =>
    text.includes("[") && text.split(/[^\p{L}\d_]+/u).some((word) => word === name);
  return stretchesOf(recording.program).some(({ instructions }) =>
    [...comparesIn(instructions)].some(
      (compare) =>
        operators.test(compare.operator) &&
        [...placesIn(compare)].some(({ mention }) => names(mention.text)),
    ),
  );
}

export function ruleOf(site: Site, fit: Fit, visited: Path | undefined): Rule {
  const { order, names } = fit.walk;
  if (order !== "route") return order === "queue" ? "wavefront" : "worklist";
  if (names.cell === undefined) return "explicit-stack";
  const { cells, step } = markedCells(fit);
  const grid =
    (visited && site.recording.read(step, () => Grid.find(site.scope, visited))) || fit.grid;
  const marks = valuesAt(site, grid, cells, step);
  const isRising = marks.length > 1 && marks.slice(1).every((mark, i) => mark === marks[i] + 1);
  const isWeighed =
    isRising && (isCompared(site, grid.path, /[<>]/) || goesOverMarks(site, fit, grid));
  return isWeighed ? "rising-marks" : "visit-once";
}

/** Whether the search enters a cell again that still has its mark from an earlier visit. */
function goesOverMarks(site: Site, { walk }: Fit, grid: Grid): boolean {
  const { moves, first } = walk;
  return moves.some(({ isGain, newest }, i) => {
    if (i < 2 || !isGain || !newest || !moves.at(i + 1)?.isGain) return false;
    const isAgain = moves
      .slice(0, i)
      .some((move) => move.isGain && String(move.newest) === String(newest));
    const markAt = (step: number): number => valuesAt(site, grid, [newest], step)[0];
    return isAgain && markAt(first.step) !== markAt(moves[i - 1].step);
  });
}

/**
 * A fill spreads over the cells of one colour and paints them. It knows no wall, or else it paints
 * with what would be the wall. Call it only for a search that has no exit.
 */
export function isFill(site: Site, fit: Fit): boolean {
  // A test of both a row and a column looks for an exit, even one that the maze does not have.
  const stretches = stretchesOf(site.recording.program);
  if (stretches.some(({ instructions }) => equalitiesIn(instructions).length > 1)) return false;
  const { cells, step } = markedCells(fit);
  const paints = valuesAt(site, fit.grid, cells, step);
  const [paint, count] = [...tally(paints)].sort((a, b) => b[1] - a[1]).at(0) ?? [NaN, 0];
  const { wall, open } = fit.binding;
  return 2 * count > paints.length && paint !== open && (!fit.asksForWalls || paint === wall);
}
