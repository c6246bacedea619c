import { indexOf, type Cell } from "@mazestep/core";
import { momentsOf, overlap, rangeOf, type Decision } from "@mazestep/recorder";
import { isEquality } from "../../shapes/code";
import type { Episode } from "../search/episodes";
import type { Search } from "../search/search";

/** A search has looked at all the neighbours of a cell within this many steps. */
const MAX_STEPS = 400;

/** This many exits are taken to be a whole side of the maze, which one comparison tests for. */
const SIDE = 3;

/**
 * The first of these steps at which the program showed that it knew the cell for an exit: it marked
 * the cell, or found it equal to what it was looking for. Null if it did neither.
 */
export function acceptanceOf(
  { recording, bound }: Search,
  { terrain: { maze, found } }: Episode,
  exit: Cell,
  [from, to]: readonly [number, number],
): number | null {
  const marks = recording.read(from, () => bound.cellData(exit).map(rangeOf));
  const width = recording.read(from, bound.cols);
  const sign = found[indexOf(maze, exit)];
  const isSign = (decision: Decision): boolean =>
    sign !== bound.binding.open && isMatch(decision, sign);
  const isNumber = (decision: Decision): boolean =>
    bound.binding.width !== undefined && isMatch(decision, exit[0] * width + exit[1]);
  let before: readonly Decision[] = [];
  const last = Math.min(to, from + MAX_STEPS);
  for (const { step, writes, decisions } of momentsOf(recording, from, last)) {
    if (writes.some((write) => marks.some((mark) => overlap(write, mark)))) return step;
    if (decisions.some((each) => isSign(each) || isNumber(each))) return step;
    // The row and the column may be tested by two nested `if`s.
    const equalities = decisions.filter(({ compare }) => isEquality(compare));
    const [rows, cols] = exit.map((at) =>
      [...before, ...equalities].filter((each) => isMatch(each, at)),
    );
    const isBoth = rows.some((row) => cols.some((col) => col.compare !== row.compare));
    if (isBoth || (maze.exits.length >= SIDE && rows.length + cols.length > 0)) return step;
    before = equalities;
  }
  return null;
}

function isMatch({ left, right, compare }: Decision, value: number): boolean {
  return !compare.isImplicit && left === right && Number(left) === value;
}
