import { isWall, sameCell, type Cell, type Maze } from "@mazestep/core";
import type { Work } from "@mazestep/recorder";
import { cellShape, readCell } from "../cell-shape";
import { comparesIn, placesIn, stretchesOf, type Value, type Compare, type Stretch } from "../code";
import { goalsOf, MAX_ERROR, type Goal } from "./goals";
import type { Fit } from "./grids";
import { cellNamesIn } from "./names";
import type { Site } from "./site";

/** Where the search is trying to get to. Empty if that cannot be told. */
export function* exitsOf(site: Site, fit: Fit, maze: Maze): Work<Cell[]> {
  const isExit = (cell: Cell): boolean => !isWall(maze, cell) && !sameCell(cell, maze.entry);
  const [corners, lines]: Cell[][] = [[], []];
  const stretches = stretchesOf(site.recording.program);
  for (const [i, stretch] of stretches.entries()) {
    const compares = conditionOf(stretch, stretches.at(i + 1));
    if (compares.length === 0) continue;
    const goals = goalsOf(site, fit.walk, stretch.point, compares);
    const cells = goals.some(({ cell }) => cell)
      ? goals.flatMap(({ cell }) => (cell ? [cell] : []))
      : cellsOf(goals);
    if (cells) corners.push(...cells);
    else lines.push(...goals.flatMap((goal) => lineOf(goal, maze)));
    yield;
  }
  const exits = [corners, fit.signs, lines, steadyCells(site, fit)]
    .map((cells) => cells.filter(isExit))
    .find((cells) => cells.length > 0);
  return [...new Map(exits?.map((cell) => [String(cell), cell])).values()];
}

/** `x == M && y == N`, once or twice over. Null for anything else. */
function cellsOf(goals: readonly Goal[]): Cell[] | null {
  const cells: Cell[] = [];
  for (let i = 0; i + 1 < goals.length; i += 2) {
    const [a, b] = [goals[i], goals[i + 1]];
    const isRowFirst = a.errors[0] + b.errors[1] <= a.errors[1] + b.errors[0];
    const [row, col] = isRowFirst ? [a, b] : [b, a];
    if (a.subject === b.subject || Math.max(row.errors[0], col.errors[1]) > MAX_ERROR) return null;
    if (a.hasMoved || b.hasMoved) cells.push([row.value, col.value]);
  }
  // Two opposite corners are really the four sides: `x == 0 || y == 0 || x == M || y == N`.
  const isBorder = cells.length === 2 && cells.some((cell) => Math.max(...cell) === 0);
  return cells.length > 0 && !isBorder ? cells : null;
}

/** `col == N - 1`: any cell of that side. */
function lineOf({ value, errors, hasMoved, isEquality }: Goal, { rows, cols }: Maze): Cell[] {
  const isRow = errors[0] <= errors[1];
  const [across, along] = isRow ? [rows, cols] : [cols, rows];
  const isSide = value === 0 || value === across - 1;
  if (!isSide || !isEquality || !hasMoved || Math.min(...errors) > MAX_ERROR) return [];
  return Array.from({ length: along }, (_, i) => (isRow ? [value, i] : [i, value]));
}

/** An element of a grid, and not of a list of pairs. */
function isLookUp(value: Value): boolean {
  return [...placesIn(value)].some(
    ({ subscripts }) => subscripts.filter(({ index }) => index.kind !== "constant").length > 1,
  );
}

function equalitiesIn({ instructions }: Stretch): Compare[] {
  return [...comparesIn(instructions)].filter(
    ({ operator, isImplicit, left }) =>
      (operator === "==" || operator === "!=") &&
      !isImplicit &&
      /^[iu]/.test(left.scalar) &&
      !isLookUp(left),
  );
}

/** `if (x == M) if (y == N)` is read as one condition, since the inner one is seldom run. */
function conditionOf(stretch: Stretch, next: Stretch | undefined): Compare[] {
  const own = equalitiesIn(stretch);
  const isNested = own.length === 1 && stretch.point.kind === "test" && next?.point.kind === "test";
  return isNested ? [...own, ...equalitiesIn(next).slice(0, 1)] : own;
}

/** Variables that hold one cell throughout, as a parameter `end` that only `operator==` looks at. */
function steadyCells({ recording, names }: Site, { walk }: Fit): Cell[] {
  const { moves, first } = walk;
  const cellsAt = (step: number): (Cell | null)[] => {
    const reader = recording.at(step);
    return names.map(({ type, reference }) => {
      const isCell = type.kind === "struct" && cellNamesIn(type).length === 1;
      const shape = isCell ? cellShape(type, walk.names) : null;
      const datum = shape && reference.datum();
      return datum && readCell(reader, shape, datum.address);
    });
  };
  const [early, late] = [cellsAt(first.step), cellsAt(moves[moves.length - 1].step)];
  return early.flatMap((cell, i) => (cell && String(cell) === String(late[i]) ? [cell] : []));
}
