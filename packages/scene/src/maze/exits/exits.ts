import { isWall, sameCell, type Cell, type Maze } from "@mazestep/core";
import type { Work } from "@mazestep/recorder";
import { equalitiesIn, stretchesOf, type Compare, type StepCode } from "../../shapes/code";
import { namesIn } from "../../shapes/names";
import { cellNamesIn, cellShape, readCell } from "../memory/cell-shape";
import type { Terrain } from "../memory/terrain";
import { distinct } from "../model/cells";
import { cellsAskedFor } from "./afterwards";
import { goalsOf, MAX_ERROR, renewed, type Goal } from "./goals";
import { cellNumbered, type Sample } from "./sample";
import { signsOf } from "./signs";

/** Where one search is trying to get to. */
export interface Exits {
  /** Empty if that cannot be told. */
  readonly cells: readonly Cell[];
  /** The goals of each condition that has any. */
  readonly conditions: readonly (readonly Goal[])[];
}

/**
 * Learns a search's exits. If the search is too short for that, the conditions of an `earlier` one
 * are used.
 */
export function* exitsOf(sample: Sample, terrain: Terrain, earlier?: Exits): Work<Exits> {
  const { maze } = terrain;
  const conditions = yield* conditionsOf(sample, earlier);
  const [corners, lines]: Cell[][] = [[], []];
  for (const goals of conditions) {
    const numbered = goals.filter(({ isNumbered }) => isNumbered);
    const cells =
      numbered.length > 0
        ? numbered.map(({ value }) => cellNumbered(sample, value))
        : cellsOf(goals);
    if (cells) corners.push(...cells);
    else lines.push(...goals.flatMap((goal) => lineOf(goal, maze)));
  }
  const isExit = (cell: Cell): boolean => !isWall(maze, cell) && !sameCell(cell, maze.entry);
  const clues = [
    (): Cell[] => corners,
    (): Cell[] => signsOf(sample, terrain),
    (): Cell[] => lines,
    (): Cell[] => steadyCells(sample),
    (): Cell[] => cellsAskedFor(sample, maze),
  ];
  for (const clue of clues) {
    const cells = distinct(clue()).filter(isExit);
    if (cells.length > 0) return { cells, conditions };
    yield;
  }
  return { cells: [], conditions };
}

function* conditionsOf(sample: Sample, earlier: Exits | undefined): Work<Goal[][]> {
  const conditions: Goal[][] = [];
  const stretches = stretchesOf(sample.bound.recording.program);
  for (const [i, stretch] of stretches.entries()) {
    const compares = conditionOf(stretch, stretches.at(i + 1));
    if (compares.length === 0) continue;
    const known = earlier?.conditions.find(([{ point }]) => point === stretch.point) ?? [];
    const goals = known.some(({ hasMoved }) => hasMoved)
      ? known.flatMap((goal) => renewed(sample, goal) ?? [])
      : goalsOf(sample, stretch.point, compares);
    if (goals.length > 0) conditions.push(goals);
    yield;
  }
  return conditions;
}

/** `if (x == M) if (y == N)` is read as one condition, since the inner one is seldom run. */
function conditionOf(stretch: StepCode, next: StepCode | undefined): Compare[] {
  const own = equalitiesIn(stretch.instructions);
  const isNested = own.length === 1 && stretch.point.kind === "test" && next?.point.kind === "test";
  return isNested ? [...own, ...equalitiesIn(next.instructions).slice(0, 1)] : own;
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
function lineOf({ value, errors, hasMoved, compare }: Goal, { rows, cols }: Maze): Cell[] {
  const isRow = errors[0] <= errors[1];
  const [across, along] = isRow ? [rows, cols] : [cols, rows];
  const isSide = value === 0 || value === across - 1;
  if (!isSide || compare.operator !== "==" || !hasMoved || Math.min(...errors) > MAX_ERROR)
    return [];
  return Array.from({ length: along }, (_, i) => (isRow ? [value, i] : [i, value]));
}

/**
 * The cells of variables that never change during the search. One example is a parameter `end` that
 * only `operator==` looks at.
 */
function steadyCells({ bound: { recording, scope, binding }, ready, moves }: Sample): Cell[] {
  const names = recording
    .read(ready, () => namesIn(scope))
    .filter(({ type }) => type.kind === "struct" && cellNamesIn(type).length === 1);
  const cellsAt = (step: number): (Cell | null)[] =>
    recording.read(step, (reader) =>
      names.map(({ type, reference }) => {
        const shape = cellShape(type, binding);
        const datum = shape && reference.datum();
        return datum && readCell(reader, shape, datum.address);
      }),
    );
  const [early, ...later] = [ready, ...[moves.length >> 1, -1].map((i) => moves.at(i)?.step)].map(
    (step) => cellsAt(step ?? ready),
  );
  return early.flatMap((cell, i) =>
    cell && later.every((cells) => String(cells[i]) === String(cell)) ? [cell] : [],
  );
}
