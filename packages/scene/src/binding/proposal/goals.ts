import type { Cell } from "@mazestep/core";
import { intervalOf, type StepPoint } from "@mazestep/recorder";
import { distance } from "../../search/look-ups";
import { placesIn, type Compare, type Value } from "../code";
import { valueOf } from "./operands";
import type { Site } from "./site";
import type { Walk } from "./walk";

/** A comparison of something that follows the search with something that stays, as `x == M`. */
export interface Goal {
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

/** The two sides of a comparison, and the cells that the search was then about. */
interface Sample {
  readonly sides: readonly (number | null)[];
  readonly near: readonly Cell[];
}

const SAMPLES = { most: 48, enough: 12, least: 3, intervals: 8 };

/** The cell under test is a neighbour of the search's own, so it is one away at most. */
export const MAX_ERROR = 1;

/** Those of a step's comparisons that are goals. It is sampled once after each move. */
export function goalsOf(
  { recording }: Site,
  walk: Walk,
  point: StepPoint,
  compares: readonly Compare[],
): Goal[] {
  const { reader } = recording;
  const { moves } = walk;
  const samples = compares.map((): Sample[] => []);
  const [from, to] = [moves[0].step, moves[moves.length - 1].step];
  let [index, sampled, count] = [0, -1, 0];
  let taken: (Cell | null)[] = [];
  const measure = (): null => {
    for (; index + 1 < moves.length && moves[index + 1].step <= reader.step; index++)
      if (!moves[index + 1].isGain) taken = [moves[index].newest, moves[index].oldest];
    const frame = index > sampled && count < SAMPLES.most ? reader.top : null;
    if (!frame) return null;
    [sampled, count] = [index, count + 1];
    const near = [moves[index].newest, moves[index].oldest, ...taken].filter((cell) => !!cell);
    compares.forEach(({ left, right }, i) =>
      samples[i].push({ sides: [left, right].map((side) => valueOf(reader, frame, side)), near }),
    );
    return null;
  };
  const last = Math.min(intervalOf(to), intervalOf(from) + SAMPLES.intervals);
  for (let interval = intervalOf(from); interval <= last && count < SAMPLES.enough; interval++)
    recording.replay(interval, { after: [point], from, to, measure });
  return compares.flatMap(
    (compare, i) =>
      memberGoal(compare, samples[i], walk) ?? sampledGoal(compare, samples[i], walk) ?? [],
  );
}

const isSteady = (values: readonly unknown[]): boolean =>
  values.length >= SAMPLES.least && values.every((each) => each === values[0]);

const textOf = (value: Value): string => [...placesIn(value)].at(0)?.mention.text ?? "";

/** `path.top().x == M`: the call's result is gone by the end of the step, but its member tells the axis. */
function memberGoal(
  { operator, left }: Compare,
  samples: readonly Sample[],
  { names }: Walk,
): Goal | null {
  const subject = textOf(left);
  const member = /\)\s*(?:\.|->)[^()]*?([\p{L}\d_]+)$/u.exec(subject)?.[1];
  const axis = member === undefined ? -1 : [names.row, names.col].indexOf(member);
  const values = samples.map(({ sides }) => sides[1]);
  const [value = null] = values;
  if (axis < 0 || value === null || !isSteady(values)) return null;
  const errors = axis === 0 ? ([0, Infinity] as const) : ([Infinity, 0] as const);
  return { value, cell: null, subject, isEquality: operator === "==", hasMoved: true, errors };
}

function sampledGoal(
  { operator, left, right }: Compare,
  all: readonly Sample[],
  { width }: Walk,
): Goal | null {
  const samples = all.filter(({ sides, near }) => !sides.includes(null) && near.length > 0);
  const sideOf = (side: number): number[] => samples.map(({ sides }) => sides[side] ?? 0);
  const side = isSteady(sideOf(1)) ? 0 : 1;
  const [moving, steady] = [sideOf(side), sideOf(1 - side)];
  if (!isSteady(steady)) return null;

  const errorOf = (axis: number): number => {
    const gaps = samples.map(({ near }, i) =>
      Math.min(...near.map((cell) => Math.abs(cell[axis] - moving[i]))),
    );
    // The worst gap decides, and the mean one breaks a tie.
    return Math.max(0, Math.max(...gaps) - 1) + gaps.reduce((a, b) => a + b) / gaps.length;
  };
  const errors = [errorOf(0), errorOf(1)] as const;
  const hasMoved = !isSteady(moving);
  const split = (index: number): Cell => [Math.floor(index / (width ?? 1)), index % (width ?? 1)];
  const isNumbered =
    width !== undefined &&
    hasMoved &&
    samples.every(({ near }, i) =>
      near.some((cell) => distance(cell, split(moving[i])) <= MAX_ERROR),
    );
  if (!isNumbered && Math.min(...errors) > MAX_ERROR) return null;
  return {
    value: steady[0],
    cell: isNumbered ? split(steady[0]) : null,
    subject: textOf([left, right][side]),
    isEquality: operator === "==",
    hasMoved,
    errors,
  };
}
