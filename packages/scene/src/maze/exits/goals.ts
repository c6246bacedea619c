import type { Cell } from "@mazestep/core";
import { intervalOf, type StepPoint } from "@mazestep/recorder";
import { placesIn, type Compare, type Value } from "../../shapes/code";
import { valueOf } from "../memory/operands";
import { distance } from "../model/cells";
import { cellNumbered, type Sample } from "./sample";

/**
 * A comparison such as `x == M`. One side changes as the search moves, and the other stays the
 * same.
 */
export interface Goal {
  readonly point: StepPoint;
  readonly compare: Compare;
  /** Which side stays: 0 for the left. */
  readonly steadySide: number;
  readonly value: number;
  /** Whether the moving side is a cell kept as one number. */
  readonly isNumbered: boolean;
  /** The text of its moving side. */
  readonly subject: string;
  readonly hasMoved: boolean;
  /** How far its moving side strayed from the search's row, and from its column. */
  readonly errors: readonly [number, number];
}

/** The two sides of a comparison, and the cells that the search was then about. */
interface Reading {
  readonly sides: readonly (number | null)[];
  readonly near: readonly Cell[];
}

/**
 * How many times a comparison is read. We go on past `enough` while one side has had no value, as
 * when `&&` skips it.
 */
const READINGS = { enough: 48, most: 400, least: 3, intervals: 8 };

/** The cell under test is a neighbour of the search's own, so it is one away at most. */
export const MAX_ERROR = 1;

/** The goals among a step's comparisons. */
export function goalsOf(sample: Sample, point: StepPoint, compares: readonly Compare[]): Goal[] {
  const readings = readingsOf(sample, point, compares);
  return compares.flatMap((compare, i) => {
    // The second half of `x == M && y == N` may run just once, at the exit.
    const least = i === 0 ? READINGS.least : 1;
    const goal =
      memberGoal(sample, compare, readings[i]) ?? readGoal(sample, compare, readings[i], least);
    return goal ? [{ ...goal, point, compare }] : [];
  });
}

/** A goal of an earlier search, with the value that it has in this one. Null if it never has one. */
export function renewed(sample: Sample, goal: Goal): Goal | null {
  const [readings] = readingsOf(sample, goal.point, [goal.compare]);
  const value = readings.map(({ sides }) => sides[goal.steadySide]).find((each) => each !== null);
  return value === undefined ? null : { ...goal, value };
}

/** For each comparison, one reading after each move. */
function readingsOf(
  { bound: { recording }, moves }: Sample,
  point: StepPoint,
  compares: readonly Compare[],
): Reading[][] {
  const readings = compares.map((): Reading[] => []);
  const [from, to] = [moves[0].step, moves[moves.length - 1].step];
  const last = Math.min(intervalOf(to), intervalOf(from) + READINGS.intervals);
  const hasEnough = (some: readonly Reading[]): boolean =>
    some.length >= READINGS.most ||
    (some.length >= READINGS.enough && some.some(({ sides }) => !sides.includes(null)));
  let [index, read] = [0, -1];
  let taken: (Cell | null)[] = [];
  for (let interval = intervalOf(from); interval <= last; interval++) {
    for (const step of recording.replay(interval, { after: [point], from, to }).steps) {
      if (readings.every(hasEnough)) return readings;
      for (; index + 1 < moves.length && moves[index + 1].step <= step; index++)
        if (!moves[index + 1].isGain) taken = [moves[index].newest, moves[index].oldest];
      if (index === read) continue;
      read = index;
      const { decisions } = recording.moment(step);
      const valueNow = (side: Value): number | null =>
        recording.read(step, (reader) => reader.top && valueOf(reader, reader.top, side));
      const near = [moves[index].newest, moves[index].oldest, ...taken].filter((cell) => !!cell);
      compares.forEach((compare, i) => {
        const made = decisions.find((each) => each.compare === compare);
        const sides = made
          ? [Number(made.left), Number(made.right)]
          : [compare.left, compare.right].map(valueNow);
        readings[i].push({ sides, near });
      });
    }
  }
  return readings;
}

type Seen = Omit<Goal, "point" | "compare">;

const isSteady = (values: readonly unknown[]): boolean =>
  values.every((each) => each === values[0]);

const textOf = (value: Value): string => [...placesIn(value)].at(0)?.mention.text ?? "";

/** `path.top().y == N`, which `&&` may always skip: the member's name tells the axis. */
function memberGoal(
  { bound: { binding } }: Sample,
  { left }: Compare,
  readings: readonly Reading[],
): Seen | null {
  const subject = textOf(left);
  const member = /\)\s*(?:\.|->)[^()]*?([\p{L}\d_]+)$/u.exec(subject)?.[1];
  const axis = member === undefined ? -1 : [binding.row, binding.col].indexOf(member);
  const values = readings.map(({ sides }) => sides[1]);
  const [value = null] = values;
  if (axis < 0 || value === null || values.length < READINGS.least || !isSteady(values))
    return null;
  const errors = axis === 0 ? ([0, Infinity] as const) : ([Infinity, 0] as const);
  return { value, steadySide: 1, isNumbered: false, subject, hasMoved: true, errors };
}

function readGoal(
  sample: Sample,
  { left, right }: Compare,
  all: readonly Reading[],
  least: number,
): Seen | null {
  const readings = all.filter(({ sides, near }) => !sides.includes(null) && near.length > 0);
  const sideOf = (side: number): number[] => readings.map(({ sides }) => sides[side] ?? 0);
  const steadySide = isSteady(sideOf(1)) ? 1 : 0;
  const [moving, steady] = [sideOf(1 - steadySide), sideOf(steadySide)];
  if (readings.length < least || !isSteady(steady)) return null;

  const errorOf = (axis: number): number => {
    const gaps = readings.map(({ near }, i) =>
      Math.min(...near.map((cell) => Math.abs(cell[axis] - moving[i]))),
    );
    // The worst gap decides, and the mean one breaks a tie.
    return Math.max(0, Math.max(...gaps) - 1) + gaps.reduce((a, b) => a + b) / gaps.length;
  };
  const errors = [errorOf(0), errorOf(1)] as const;
  const hasMoved = !isSteady(moving);
  const isNumbered =
    sample.bound.binding.width !== undefined &&
    hasMoved &&
    Math.min(...errors) > MAX_ERROR &&
    readings.every(({ near }, i) =>
      near.some((cell) => distance(cell, cellNumbered(sample, moving[i])) <= MAX_ERROR),
    );
  if (!isNumbered && Math.min(...errors) > MAX_ERROR) return null;
  const subject = textOf([right, left][steadySide]);
  return { value: steady[0], steadySide, isNumbered, subject, hasMoved, errors };
}
