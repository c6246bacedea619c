import { isWall, sameCell, type Cell, type Maze } from "@mazestep/core";
import { intervalOf, type Work } from "@mazestep/recorder";
import { distance } from "../../search/look-ups";
import { cellShape, readCell } from "../cell-shape";
import { comparesIn, placesIn, stretchesOf, type Compare, type Stretch } from "../code";
import type { Fit } from "./grids";
import { cellNamesIn } from "./names";
import { valueOf } from "./operands";
import type { Site } from "./site";
import type { Walk } from "./walk";

/** A comparison of something that follows the search with something that stays, as `x == M`. */
interface Goal {
  readonly value: number;
  /** The cell that the value stands for, if the moving side is a cell kept as one number. */
  readonly cell: Cell | null;
  /** The text of its moving side. */
  readonly subject: string;
  readonly isEquality: boolean;
  readonly hasMoved: boolean;
  /** How far its moving side strayed from the search's row, and from its column. */
  readonly errors: readonly [number, number];
}

const SAMPLES = 48;
const SAMPLE_INTERVALS = 8;

/** The cell under test is a neighbour of the search's own, so it is one away at most. */
const MAX_ERROR = 1;

/** Where the search is trying to get to. Empty if that cannot be told. */
export function* exitsOf(site: Site, fit: Fit, maze: Maze): Work<Cell[]> {
  const isExit = (cell: Cell): boolean => !isWall(maze, cell) && !sameCell(cell, maze.entry);
  const [corners, lines]: Cell[][] = [[], []];
  const stretches = stretchesOf(site.recording.program);
  for (const [i, stretch] of stretches.entries()) {
    const goals = goalsOf(site, fit.walk, stretch, conditionOf(stretch, stretches.at(i + 1)));
    const cells = goals.some(({ cell }) => cell)
      ? goals.flatMap(({ cell }) => (cell ? [cell] : []))
      : cellsOf(goals);
    if (cells) corners.push(...cells);
    else lines.push(...goals.flatMap((goal) => lineOf(goal, maze)));
    if (goals.length > 0) yield;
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

function equalitiesIn({ instructions }: Stretch): Compare[] {
  return [...comparesIn(instructions)].filter(
    ({ operator, isImplicit, left }) =>
      (operator === "==" || operator === "!=") && !isImplicit && /^[iu]/.test(left.scalar),
  );
}

/** `if (x == M) if (y == N)` is read as one condition, since the inner one is seldom run. */
function conditionOf(stretch: Stretch, next: Stretch | undefined): Compare[] {
  const own = equalitiesIn(stretch);
  const isNested = own.length === 1 && stretch.point.kind === "test" && next?.point.kind === "test";
  return isNested ? [...own, ...equalitiesIn(next).slice(0, 1)] : own;
}

function goalsOf(
  { recording }: Site,
  { moves, width }: Walk,
  stretch: Stretch,
  compares: readonly Compare[],
): Goal[] {
  if (compares.length === 0) return [];

  // One sample after each move, with the cells that the search was then about.
  const { reader } = recording;
  const samples: { sides: (number | null)[][]; near: Cell[] }[] = [];
  const [from, to] = [moves[0].step, moves[moves.length - 1].step];
  let [index, sampled] = [0, -1];
  let taken: (Cell | null)[] = [];
  const measure = (): null => {
    for (; index + 1 < moves.length && moves[index + 1].step <= reader.step; index++)
      if (!moves[index + 1].isGain) taken = [moves[index].newest, moves[index].oldest];
    const frame = index > sampled && samples.length < SAMPLES ? reader.top : null;
    if (frame?.code !== stretch.code) return null;
    sampled = index;
    const { newest, oldest } = moves[index];
    samples.push({
      sides: compares.map(({ left, right }) => [left, right].map((e) => valueOf(reader, frame, e))),
      near: [newest, oldest, ...taken].filter((cell) => cell !== null),
    });
    return null;
  };
  const last = Math.min(intervalOf(to), intervalOf(from) + SAMPLE_INTERVALS);
  for (let interval = intervalOf(from); interval <= last && samples.length < SAMPLES; interval++)
    recording.replay(interval, { after: [stretch.point], from, to, measure });

  return compares.flatMap(
    (compare, i) =>
      goalOf(
        compare,
        samples.map(({ sides, near }) => ({ sides: sides[i], near })),
        width,
      ) ?? [],
  );
}

function goalOf(
  { operator, left, right }: Compare,
  all: readonly { sides: readonly (number | null)[]; near: readonly Cell[] }[],
  width: number | undefined,
): Goal | null {
  const samples = all.filter(({ sides, near }) => !sides.includes(null) && near.length > 0);
  const sideOf = (side: number): number[] => samples.map(({ sides }) => sides[side] ?? 0);
  const isSteady = (values: number[]): boolean => values.every((each) => each === values[0]);
  const side = isSteady(sideOf(1)) ? 0 : 1;
  const [moving, steady] = [sideOf(side), sideOf(1 - side)];
  if (samples.length < 3 || !isSteady(steady)) return null;
  const errorOf = (axis: number): number => {
    const gaps = samples.map(({ near }, i) =>
      Math.min(...near.map((cell) => Math.abs(cell[axis] - moving[i]))),
    );
    // The worst gap decides, and the mean one breaks a tie.
    return Math.max(0, Math.max(...gaps) - 1) + gaps.reduce((a, b) => a + b) / gaps.length;
  };
  const errors = [errorOf(0), errorOf(1)] as const;
  const split = (index: number): Cell => [Math.floor(index / (width ?? 1)), index % (width ?? 1)];
  const isNumbered =
    width !== undefined &&
    !isSteady(moving) &&
    samples.every(({ near }, i) =>
      near.some((cell) => distance(cell, split(moving[i])) <= MAX_ERROR),
    );
  if (!isNumbered && Math.min(...errors) > MAX_ERROR) return null;
  return {
    value: steady[0],
    cell: isNumbered ? split(steady[0]) : null,
    subject: [...placesIn([left, right][side])]
      .map(({ mention, offset }) => mention.text + offset)
      .join(),
    isEquality: operator === "==",
    hasMoved: !isSteady(moving),
    errors,
  };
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
