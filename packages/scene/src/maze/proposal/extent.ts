import type { Cell, Size } from "@mazestep/core";
import { momentsOf, overlap, rangeOf, type ByteRange, type Moment } from "@mazestep/recorder";
import type { Grid } from "../memory/grid-reader";
import type { Named } from "../../shapes/names";
import type { Path } from "../../shapes/scope";
import { BLANK } from "../memory/grids";
import type { GridBinding } from "../model/binding";
import type { Site } from "./site";
import type { Walk } from "./walk";

/** A border is this thick at most. More unused lines than that are not part of the maze. */
const BORDER = 2;

/** The loops that fill a grid end within this many steps of its last cell. */
const LOOP_ENDS = 400;

export interface Extent extends Size {
  readonly origin: number;
  readonly binding: Pick<GridBinding, "size" | "origin" | "margin">;
}

/**
 * The part of an array that holds the maze, as in `int maze[100][100]` with a size that is read in.
 * A cell is in use if it was walked on, or is unlike the far corner, or was written after it.
 * Call it while reading the walk's first move.
 */
export function extentOf(site: Site, grid: Grid, values: Int32Array, walk: Walk): Extent {
  const room = grid.size();
  const written = (cell: Cell): number => {
    const datum = grid.datum(cell);
    return datum ? site.scope.reader.lastWrite({ address: datum.address, size: 1 }) : 0;
  };
  const corner = values[values.length - 1];
  const cleared = written([room.rows - 1, room.cols - 1]);
  const [least, most] = [
    [Infinity, Infinity],
    [0, 0],
  ];
  const use = (cell: Cell): void =>
    cell.forEach((at, axis) => {
      [least[axis], most[axis]] = [Math.min(least[axis], at), Math.max(most[axis], at + 1)];
    });
  walk.entered.forEach(use);
  const isText = grid.isText && values[0] >= 32;
  for (let row = 0; row < Math.min(room.rows, most[0] + BORDER + 1); row++) {
    for (let col = 0; col < room.cols; col++) {
      const isKnown = row >= least[0] && row < most[0] && col >= least[1] && col < most[1];
      if (isKnown) continue;
      const value = values[row * room.cols + col];
      if (value === BLANK || (isText && value < 32)) continue;
      if (value !== corner || written([row, col]) > cleared) use([row, col]);
    }
  }

  const [rows, cols] = most;
  const origin = least[0] === 1 && least[1] === 1 && values[0] === corner ? 1 : 0;
  const counts = [rows - origin, cols - origin] as const;
  const filled = { first: written([origin, origin]), last: written([rows - 1, cols - 1]) };
  const named = sizeNames(site, walk, counts, filled);
  const spare = [room.rows - rows, room.cols - cols];
  if (!named && Math.max(...spare) <= BORDER && Math.min(...spare) < BORDER)
    return { ...room, origin: 0, binding: {} };
  const size = named ?? {
    size: [nameOf(site, walk, counts[0]), nameOf(site, walk, counts[1])] as const,
  };
  return { rows, cols, origin, binding: { ...size, ...(origin > 0 && { origin }) } };
}

/** The two variables that a maze's size was read into, so that a later maze can have another. */
function sizeNames(
  site: Site,
  walk: Walk,
  counts: readonly [number, number],
  filled: { readonly first: number; readonly last: number },
): Pick<GridBinding, "size" | "margin"> | null {
  const { recording } = site;
  const rangesOf = ({ reference }: Named): ByteRange[] =>
    [reference.datum()].flatMap((datum) => (datum ? [rangeOf(datum)] : []));
  // A loop's counter ends at the size too, but it is written while the grid is filled.
  const isSetFirst = (name: Named): boolean => {
    const step = recording.lastWrite(rangesOf(name), walk.first.step);
    return step > 0 && (step <= filled.first || filled.first === 0);
  };
  for (const margin of [0, 1, BORDER]) {
    const [rows, cols] = counts.map((count) =>
      holdersOf(site, walk, count - margin).filter(isSetFirst),
    );
    if (rows.length === 0 || cols.length === 0) continue;
    // In a square maze, the rows are counted by the loop that ends last.
    const tests = [
      ...momentsOf(recording, filled.last, Math.min(walk.first.step, filled.last + LOOP_ENDS)),
    ];
    const lastRead = (name: Named): number => {
      const ranges = rangesOf(name);
      const isRead = ({ reads }: Moment): boolean =>
        reads.some((read) => ranges.some((range) => overlap(read, range)));
      return tests
        .filter(({ point }) => point.kind === "test")
        .map(isRead)
        .lastIndexOf(true);
    };
    const [row] = [...rows].sort((a, b) => lastRead(b) - lastRead(a));
    const [other] = cols.filter((each) => each !== row).sort((a, b) => lastRead(b) - lastRead(a));
    const col = cols.includes(row) && !(other && isSetWith(other, row)) ? row : other;
    return { size: [row.path, col.path], ...(margin > 0 && { margin }) };
  }
  return null;

  /**
   * Whether the two variables were set within two steps. If not, one holds the size only by chance.
   */
  function isSetWith(a: Named, b: Named): boolean {
    const [first, second] = [a, b].map((each) =>
      recording.lastWrite(rangesOf(each), walk.first.step),
    );
    return Math.abs(first - second) <= 2;
  }
}

/**
 * A variable that holds this value all through the walk, or else the value. A name also fits other
 * input.
 */
export function nameOf(site: Site, walk: Walk, value: number): number | Path {
  return holdersOf(site, walk, value).at(0)?.path ?? value;
}

/**
 * The variables that hold the value, earliest declared first. A loop's counter may hold it too, but
 * is declared later.
 */
function holdersOf({ recording, names }: Site, { first, moves }: Walk, value: number): Named[] {
  let holders = names;
  for (const step of [moves[moves.length - 1].step, first.step])
    holders = recording.read(step, () =>
      holders.filter(({ reference }) => reference.number() === value),
    );
  return [...holders].sort((a, b) => a.reference.variable.at.line - b.reference.variable.at.line);
}
