import { cellAt, sameCell, type Cell } from "@mazestep/core";
import { comparesIn, stretchesOf } from "../../shapes/code";
import type { Terrain } from "../memory/terrain";
import { isRoute } from "../model/ground";
import type { Sample } from "./sample";

/** A value that is in this many cells is a kind of floor or wall. It does not mark an exit. */
export const TOO_MANY_SIGNS = 5;

/** The cells that the grid itself marks as exits, as with an `E`. */
export function signsOf(sample: Sample, { maze, found, grids }: Terrain): Cell[] {
  const signs = new Map<number, Cell[]>();
  found.forEach((value, index) => {
    if (value === grids.binding.open || maze.walls[index]) return;
    const cells = signs.get(value) ?? [];
    if (cells.length < TOO_MANY_SIGNS) signs.set(value, [...cells, cellAt(maze, index)]);
  });
  const possible = [...signs].filter(
    ([, cells]) =>
      cells.length === 1 || (cells.length < TOO_MANY_SIGNS && !goesOnFrom(sample, cells)),
  );
  // Of an `S`, a `K` and an `E`, the exit is one that the search itself asks about.
  const asked = constantsComparedBy(sample);
  const likely = possible.filter(([value]) => asked.has(value));
  return (likely.length > 0 ? likely : possible).flatMap(([, cells]) => cells);
}

/**
 * Whether the search moves on from one of these cells. If so, they are things to collect and not
 * exits.
 */
function goesOnFrom({ bound, moves }: Sample, cells: readonly Cell[]): boolean {
  const isSign = (cell: Cell | null): boolean => cells.some((each) => cell && sameCell(each, cell));
  const isQueue = bound.binding.rule === "wavefront";
  return moves.some((move, i) => {
    const [next, afterNext] = [moves.at(i + 1), moves.at(i + 2)];
    if (isRoute(bound.binding)) return isSign(move.newest) && next?.isGain;
    return isSign(isQueue ? move.oldest : move.newest) && !next?.isGain && afterNext?.isGain;
  });
}

function constantsComparedBy({ bound: { recording, root } }: Sample): Set<number> {
  const own = stretchesOf(recording.program).filter(({ code }) => code === root.code);
  return new Set(
    [...comparesIn(own.map(({ instructions }) => instructions))]
      .flatMap(({ left, right }) => [left, right])
      .flatMap((side) => (side.kind === "constant" ? [Number(side.value)] : [])),
  );
}
