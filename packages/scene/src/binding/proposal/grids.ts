import { commonest, isInside, MAX_SIDE, tally, type Cell } from "@mazestep/core";
import type { CType } from "@mazestep/recorder";
import { neighboursOf } from "../../search/directions";
import { distance } from "../../search/look-ups";
import type { GridBinding, Path } from "../binding";
import { Grid } from "../grids/grid";
import { BLANK } from "../grids/grids";
import { elementType } from "../ways";
import { extentOf, nameOf, type Extent } from "./extent";
import { membersOf, type Named } from "./names";
import type { Site } from "./site";
import { transposed, type Walk } from "./walk";

/** A walk, and the maze that it keeps to. */
export interface Fit {
  readonly walk: Walk;
  readonly grid: Grid;
  readonly binding: GridBinding;
  readonly extent: Extent;
  /** Open cells with a value of their own, as an `E`. */
  readonly signs: readonly Cell[];
  /** Whether it is more than an empty room, which is how a maze looks before it is carved. */
  readonly hasInnerWalls: boolean;
  /** How many cells near the walk were read as it went. */
  readonly reads: number;
}

/** A maze has few kinds of cell. A table of numbers has many. */
const MAX_FLOORS = 4;
const MAX_KINDS = 10;

/** A value in fewer cells than this is a sign, and not a kind of wall. */
const LEAST_WALLS = 5;

/** Which reads are looked at: those of this many steps before and after each of the first gains. */
const READS = { gains: 8, before: 40, after: 12, least: 3 };

const MAX_ROOM = (2 * MAX_SIDE) ** 2;

/** The paths that lead to integers through so many levels of elements. */
export function gridPaths(names: readonly Named[], levels: 1 | 2): Path[] {
  return names.flatMap(({ path, type }) => {
    const row: CType | null = levels === 2 ? elementType(type) : type;
    const element = row && elementType(row);
    if (element?.kind === "integer") return [path];
    return (element ? membersOf(element) : []).flatMap(({ name, type }) =>
      type.kind === "integer" ? [`${path}.${name}`] : [],
    );
  });
}

/** Null if no grid has walls that the walk keeps out of. */
export function fitOf(site: Site, walk: Walk): Fit | null {
  const { recording, scope, names } = site;
  const reads = readsNear(site, walk);
  const walks = walk.width === undefined ? [walk, transposed(walk)] : [walk];
  const fitsOf = (path: Path, width?: number): Fit[] => {
    recording.at(walk.first.step);
    const grid = Grid.find(scope, path, width);
    return walks.flatMap((each) => (grid && fit(site, each, grid, reads, width)) ?? []);
  };
  let fits = gridPaths(names, 2).flatMap((path) => fitsOf(path));
  if (fits.length === 0)
    fits = gridPaths(names, 1).flatMap((path) =>
      widthsOf(site, walk, path).flatMap((width) => fitsOf(path, width)),
    );
  return fits.sort((a, b) => b.reads - a.reads).at(0) ?? null;
}

/** For a flat array: the variables' values, and the numbers that divide its length. */
function widthsOf({ recording, scope, names }: Site, walk: Walk, path: Path): number[] {
  if (walk.width !== undefined) return [walk.width];
  recording.at(walk.first.step);
  const length = Grid.find(scope, path, 1)?.size().rows ?? 0;
  const widths = names.map(({ reference }) => reference.number() ?? 0);
  for (let width = 3; width <= Math.min(MAX_SIDE, length / 3); width++)
    if (length % width === 0) widths.push(width);
  return [...new Set(widths)].filter((width) => width >= 3 && 3 * width <= length);
}

function readsNear({ recording, call }: Site, { moves, first }: Walk): number[] {
  const addresses = new Set<number>();
  const last = Math.min(call.last, recording.length);
  let { step } = first;
  for (const gain of moves.filter(({ isGain }) => isGain).slice(1, 1 + READS.gains)) {
    step = Math.max(step, gain.step - READS.before);
    for (; step <= Math.min(last, gain.step + READS.after); step++)
      for (const { address } of recording.moment(step).reads) addresses.add(address);
  }
  return [...addresses];
}

function fit(
  site: Site,
  walk: Walk,
  grid: Grid,
  addresses: readonly number[],
  flatWidth: number | undefined,
): Fit | null {
  const room = grid.size();
  const { entered, first } = walk;
  if (room.rows * room.cols > MAX_ROOM || !entered.every((cell) => isInside(room, cell)))
    return null;
  const cellAt = grid.locator();
  const reads = addresses.filter((address) => {
    const cell = cellAt(address);
    return cell && entered.some((each) => distance(each, cell) <= 1);
  }).length;
  if (reads < READS.least) return null;

  const values = grid.values(room, BLANK);
  const valueAt = ([row, col]: Cell): number => values[row * room.cols + col];
  // The first cells may have been marked already.
  const trodden = new Set(first.cells.map(String));
  const isFresh = (cell: Cell): boolean => !trodden.has(String(cell));
  const floors = tally(entered.filter(isFresh).map(valueAt));
  const open = commonest(entered.filter(isFresh).map(valueAt));
  if (floors.size > MAX_FLOORS || floors.has(BLANK)) return null;

  const extent = extentOf(site, grid, values, walk);
  const { rows, cols, origin } = extent;
  const isPart = (cell: Cell): boolean =>
    isInside(extent, cell) &&
    Math.min(...cell) >= origin &&
    isFresh(cell) &&
    valueAt(cell) !== BLANK &&
    !(grid.isText && open >= 32 && valueAt(cell) < 32);
  const cells = Array.from({ length: rows * cols }, (_, i): Cell => [
    Math.floor(i / cols),
    i % cols,
  ]).filter(isPart);
  const kinds = tally(cells.map(valueAt));
  const isShunned = (value: number): boolean => !floors.has(value) && (kinds.get(value) ?? 0) > 1;
  const beside = entered.flatMap(neighboursOf).filter(isPart).map(valueAt).filter(isShunned);
  if (beside.length === 0 || kinds.size > MAX_KINDS) return null;

  const wall = commonest(beside);
  const otherWalls = [...kinds].flatMap(([value, count]) =>
    value !== wall && isShunned(value) && count >= LEAST_WALLS ? [value] : [],
  );
  const isWall = (cell: Cell): boolean => [wall, ...otherWalls].includes(valueAt(cell));
  const isEdge = ([row, col]: Cell): boolean =>
    row === origin || col === origin || row === rows - 1 || col === cols - 1;
  const isSign = (cell: Cell): boolean =>
    valueAt(cell) !== open && !isWall(cell) && (kinds.get(valueAt(cell)) ?? 0) < LEAST_WALLS;
  const width = flatWidth ?? walk.width;
  return {
    walk,
    grid,
    extent,
    reads,
    signs: cells.filter(isSign),
    hasInnerWalls: cells.some((cell) => !isEdge(cell) && isWall(cell)),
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
