import type { Cell } from "@mazestep/core";
import { momentsOf, type Moment } from "@mazestep/recorder";
import { isLookUp } from "../../shapes/code";
import type { Grid } from "../memory/grid-reader";
import { distance } from "../model/cells";
import type { Site } from "./site";
import type { Walk } from "./walk";

/** What one step read, and what it made of that. */
export type Look = Pick<Moment, "reads" | "decisions">;

/** Which steps are looked at: this many before and after each of the first gains. */
const STEPS = { gains: 8, before: 40, after: 12 };

export function looksNear({ recording, call }: Site, { moves, first }: Walk): Look[] {
  const looks: Look[] = [];
  const last = Math.min(call.last, recording.length);
  let from = first.step;
  for (const { step } of moves.filter(({ isGain }) => isGain).slice(1, 1 + STEPS.gains)) {
    const to = Math.min(last, step + STEPS.after);
    looks.push(...momentsOf(recording, Math.max(from, step - STEPS.before), to));
    from = Math.max(from, to + 1);
  }
  return looks;
}

/** How many of the grid's cells, on or beside these, were read. */
export function readsBeside(grid: Grid, cells: readonly Cell[], looks: readonly Look[]): number {
  const cellAt = grid.locator();
  const addresses = new Set(looks.flatMap(({ reads }) => reads.map(({ address }) => address)));
  return [...addresses]
    .map(cellAt)
    .filter((cell) => cell && cells.some((each) => distance(each, cell) <= 1)).length;
}

/**
 * A maze is asked whether a cell is a wall. A table of numbers, as in dynamic programming, only has
 * its cells compared with each other, though a walk through it may look the same. A word search
 * compares them with one letter after another.
 */
export function isTable(grid: Grid, looks: readonly Look[]): boolean {
  const cellAt = grid.locator();
  const tests = looks.flatMap(({ reads, decisions }) => {
    const cells = reads.map(({ address }) => cellAt(address)).filter((cell) => cell !== null);
    return cells.length > 0 && decisions.length > 0 ? [{ cells, decisions }] : [];
  });
  const isAmongThemselves = ({ cells, decisions }: (typeof tests)[number]): boolean =>
    new Set(cells.map(String)).size > 1 &&
    decisions.every(({ compare }) => isLookUp(compare.left) === isLookUp(compare.right));
  const asked = tests.flatMap(({ decisions }) =>
    decisions.filter(
      ({ compare }) => !compare.isImplicit && [compare.left, compare.right].some(isLookUp),
    ),
  );
  const isSpelling =
    asked.every(({ compare }) => isLookUp(compare.left) && isLookUp(compare.right)) &&
    tests.every(
      ({ decisions }) => !decisions.some(({ compare }) => compare.isImplicit && isLookUp(compare)),
    ) &&
    new Set(asked.flatMap(({ left, right }) => (left === right ? left : []))).size > 2;
  return tests.length > 0 && (isSpelling || tests.every(isAmongThemselves));
}

/** Whether a cell was found to be a wall by asking for one, and not only by being no floor. */
export function asksForWalls(looks: readonly Look[], wall: number): boolean {
  return looks.some(({ decisions }) =>
    decisions.some(
      ({ compare, left, right }) =>
        left === right &&
        Number(left) === wall &&
        isLookUp(compare.left) !== isLookUp(compare.right),
    ),
  );
}
