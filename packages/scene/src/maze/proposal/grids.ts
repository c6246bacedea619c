import { commonest, isInside, MAX_SIDE, sameCell, tally, type Cell } from "@mazestep/core";
import { Grid } from "../memory/grid-reader";
import { gridPaths } from "../../shapes/names";
import type { Path } from "../../shapes/scope";
import { TOO_MANY_SIGNS } from "../exits/signs";
import { BLANK } from "../memory/grids";
import type { GridBinding } from "../model/binding";
import { neighboursOf } from "../model/cells";
import { readyStep } from "../search/episodes";
import { extentOf, nameOf, type Extent } from "./extent";
import { asksForWalls, isTable, looksNear, readsBeside, type Look } from "./looks";
import type { Site } from "./site";
import { transposed, type Walk } from "./walk";

/** A walk, and the maze that it keeps to. */
export interface Fit {
  readonly walk: Walk;
  readonly grid: Grid;
  readonly binding: GridBinding;
  readonly extent: Extent;
  /** Whether it is more than an empty room, which is how a maze looks before it is carved. */
  readonly hasInnerWalls: boolean;
  /** The grid is a table of numbers that only looks like a maze: see `isTable`. */
  readonly isTable: boolean;
  readonly asksForWalls: boolean;
  /** How many cells near the walk were read as it went. */
  readonly reads: number;
}

/** A maze has few kinds of cell. A table of numbers has many. */
const MAX_FLOORS = 4;
const MAX_KINDS = 10;

/** A grid that is read less often than this beside the walk has nothing to do with it. */
const LEAST_READS = 3;

const MAX_ROOM = (2 * MAX_SIDE) ** 2;

/** Null if no grid has walls that the walk keeps out of. */
export function fitOf(site: Site, walk: Walk): Fit | null {
  const { recording, scope, names } = site;
  const looks = looksNear(site, walk);
  const walks = walk.width === undefined ? [walk, transposed(walk)] : [walk];
  const fitsOf = (path: Path, width?: number): Fit[] => {
    const grid = recording.read(walk.first.step, () => Grid.find(scope, path, width));
    if (!grid || recording.read(walk.first.step, () => isTooLarge(grid))) return [];
    const step = readyStep(recording, grid, walk.first, walk.moves);
    return recording.read(step, () =>
      walks.flatMap(
        (each) => fit(site, { ...each, first: { ...each.first, step } }, grid, looks, width) ?? [],
      ),
    );
  };
  let fits = gridPaths(names, 2).flatMap((path) => fitsOf(path));
  if (fits.length === 0)
    fits = gridPaths(names, 1).flatMap((path) =>
      widthsOf(site, walk, path).flatMap((width) => fitsOf(path, width)),
    );
  return (
    fits.sort((a, b) => Number(a.isTable) - Number(b.isTable) || b.reads - a.reads).at(0) ?? null
  );
}

/** For a flat array: the variables' values, and the numbers that divide its length. */
function widthsOf({ recording, scope, names }: Site, walk: Walk, path: Path): number[] {
  if (walk.width !== undefined) return [walk.width];
  const [length, ...widths] = recording.read(walk.first.step, () => [
    Grid.find(scope, path, 1)?.size().rows ?? 0,
    ...names.map(({ reference }) => reference.number() ?? 0),
  ]);
  for (let width = 3; width <= Math.min(MAX_SIDE, length / 3); width++)
    if (length % width === 0) widths.push(width);
  return [...new Set(widths)].filter((width) => width >= 3 && 3 * width <= length);
}

function isTooLarge(grid: Grid): boolean {
  const { rows, cols } = grid.size();
  return rows * cols > MAX_ROOM;
}

/**
 * A value that is in just one cell may mark an exit. It is taken for the wall only if the walk
 * passes no other value.
 */
function loneWall(beside: readonly number[], floors: ReadonlyMap<number, number>): number | null {
  const others = beside.filter((value) => !floors.has(value));
  // A search stops at an exit, but it passes a wall on several sides.
  return others.length > 1 && new Set(others).size === 1 ? others[0] : null;
}

/** Call it while reading the walk's first move. */
function fit(
  site: Site,
  walk: Walk,
  grid: Grid,
  looks: readonly Look[],
  flatWidth: number | undefined,
): Fit | null {
  const { entered, first } = walk;
  const room = grid.size();
  if (!entered.every((cell) => isInside(room, cell))) return null;
  const reads = readsBeside(grid, entered, looks);
  if (reads < LEAST_READS) return null;

  const values = grid.values(room, BLANK);
  const valueAt = (cell: Cell): number => values[cell[0] * room.cols + cell[1]];
  // The first cells may have been marked already.
  const isFresh = (cell: Cell): boolean => !first.cells.some((each) => sameCell(each, cell));
  const floors = tally(entered.filter(isFresh).map(valueAt));
  const open = commonest(entered.filter(isFresh).map(valueAt));
  if (floors.size > MAX_FLOORS || floors.has(BLANK)) return null;

  const extent = extentOf(site, grid, values, walk);
  const { rows, cols, origin } = extent;
  const isPart = (cell: Cell): boolean =>
    isInside(extent, cell) &&
    Math.min(cell[0], cell[1]) >= origin &&
    isFresh(cell) &&
    valueAt(cell) !== BLANK &&
    !(grid.isText && open >= 32 && valueAt(cell) < 32);
  const kinds = new Map<number, number>();
  const innerKinds = new Set<number>();
  for (let row = origin; row < rows && kinds.size <= MAX_KINDS; row++) {
    for (let col = origin; col < cols; col++) {
      if (!isPart([row, col])) continue;
      const value = valueAt([row, col]);
      kinds.set(value, (kinds.get(value) ?? 0) + 1);
      if (row > origin && col > origin && row < rows - 1 && col < cols - 1) innerKinds.add(value);
    }
  }
  const isShunned = (value: number): boolean => !floors.has(value) && (kinds.get(value) ?? 0) > 1;
  const beside = entered.flatMap(neighboursOf).filter(isPart).map(valueAt);
  // A flat array can be cut into rows in many ways, and one of them has a lone value by chance.
  const lone = flatWidth === undefined ? loneWall(beside, floors) : null;
  const wall = beside.some(isShunned) ? commonest(beside.filter(isShunned)) : lone;
  if (wall === null || kinds.size > MAX_KINDS) return null;

  const otherWalls = [...kinds].flatMap(([value, count]) =>
    value !== wall && isShunned(value) && count >= TOO_MANY_SIGNS ? [value] : [],
  );
  const width = flatWidth ?? walk.width;
  const isOfNumbers = isTable(grid, looks);
  return {
    walk,
    grid,
    extent,
    reads,
    isTable: isOfNumbers,
    asksForWalls: asksForWalls(looks, wall),
    hasInnerWalls: !isOfNumbers && [wall, ...otherWalls].some((each) => innerKinds.has(each)),
    binding: {
      grid: grid.path,
      ...(width !== undefined && { width: nameOf(site, walk, width) }),
      ...extent.binding,
      wall,
      open,
      ...(otherWalls.length > 0 && { otherWalls }),
    },
  };
}
