import { isInside, isWall, type Cell, type Grid } from "../maze";
import type { Assumption } from "./reading";
import type { Coordinates } from "./sheet";

interface Placement {
  /** One for each pair. */
  readonly cells: readonly Cell[];
  readonly assumptions: readonly Assumption[];
  readonly landsOpen: boolean;
}

/**
 * Takes the order that lands on open cells; if both or neither do, the likely one.
 * Counting starts at 1 only where counting from 0 would leave the grid.
 */
export function place({ line, pairs, order }: Coordinates, grid: Grid): Placement {
  const isXLikely = order === "likely-x-first";
  const isOrderGuessed = order !== "row-first" && pairs.some(([a, b]) => a !== b);
  const attempt = (xFirst: boolean, base: number): Placement => {
    const cells = pairs.map(([a, b]): Cell =>
      xFirst ? [b - base, a - base] : [a - base, b - base],
    );
    const assumptions: Assumption[] = [];
    if (isOrderGuessed) assumptions.push({ kind: xFirst ? "x-y-order" : "row-col-order", line });
    if (base === 1) assumptions.push({ kind: "counted-from-one", line });
    return { cells, assumptions, landsOpen: cells.every((cell) => !isWall(grid, cell)) };
  };
  const xFirsts = order === "row-first" ? [false] : [isXLikely, !isXLikely];
  const attempts = xFirsts.map((xFirst) => attempt(xFirst, 0));
  if (!attempts[0].cells.every((cell) => isInside(grid, cell))) {
    attempts.push(...xFirsts.map((xFirst) => attempt(xFirst, 1)));
  }
  return attempts.find((placement) => placement.landsOpen) ?? attempts[0];
}
