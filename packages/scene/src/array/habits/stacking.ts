import { levelsOf, Rows } from "../../shapes/rows";
import { datumOf, type Variable } from "../../shapes/variables";
import { elementType } from "../../shapes/ways";
import { callsWith } from "../../study/calls";
import type { Study, Use } from "../../study/facts";
import { countingOf, isNear, type Counting } from "./counting";
import { habitsOf } from "./habits";
import { isPerCall } from "./recursion";

/** A sequence, or a row of a grid, as a stack. */
export interface Stack {
  readonly variable: Variable;
  /** Null unless the variable is a grid. */
  readonly row: number | null;
  /** Null for a container, which counts its own elements, and for an array with no counter. */
  readonly counting: Counting | null;
  /** The steps at which it lost its top. */
  readonly pops: readonly number[];
  /** Whether it is a `stack` or a `queue`, or what is taken off is looked at. */
  readonly isDrawnFrom: boolean;
  readonly use: Use;
}

/** A grid with more rows than this is a table, or the lists of a graph. */
export const MAX_PILES = 8;

/** Of what is taken off a stack, more than this share is looked at. */
const LEAST_LOOKED_AT = 0.7;

export const roleOf = (type: Variable["type"] | null): string | undefined =>
  type?.kind === "struct" ? type.record.elements?.role : undefined;

export function stacksIn(study: Study, variable: Variable): Stack[] {
  const isGrid =
    levelsOf(variable.type) === 2 &&
    roleOf(variable.type) !== "stack" &&
    roleOf(variable.type) !== "queue";
  const { use } = habitsOf(study, variable);
  const role = roleOf(isGrid ? elementType(variable.type) : variable.type);
  const type = isGrid ? elementType(variable.type) : variable.type;
  const isEnded =
    !["heap", "set", "map"].includes(role ?? "") &&
    !(type?.kind === "struct" && type.record.elements?.chunks);
  // A container that goes with its call is emptied, and not popped.
  const mayBeStack = isEnded && !(role && isPerCall(study, variable));
  return (isGrid ? rowsOf(study, use) : [null]).map((row) => {
    const counting = countingOf(study, use, row ?? 0);
    const own = levelsOf(variable.type) === 2 && !isGrid ? -1 : (row ?? 0);
    const shrinks = use.resizes.filter((each) => each.row === own && each.by === -1);
    const pops = counting?.pops ?? shrinks.map(({ step }) => step);
    const reads = use.accesses.filter((each) => each.row === own && !each.isWrite);
    const stepsOf = (printing: boolean): number[] =>
      reads.flatMap(({ step, isPrinting }) => (isPrinting === printing ? step : []));
    // A path is printed whole a little before it shrinks, which is no look at its top.
    const [isUsed, isPrinted] = [isNear(stepsOf(false)), isNear(stepsOf(true), 1)];
    const isLookedAt = (step: number): boolean => isUsed(step) || isPrinted(step);
    const isDrawnFrom =
      role === "stack" ||
      role === "queue" ||
      (mayBeStack && pops.filter(isLookedAt).length > LEAST_LOOKED_AT * pops.length);
    return { variable, row, counting, pops, isDrawnFrom, use };
  });
}

function rowsOf(study: Study, use: Use): number[] {
  const { recording, samples } = study;
  const counts = samples.map((step) =>
    recording.read(step, (reader) => {
      const calls = callsWith(study, reader, [use.variable]);
      return Rows.of(reader, datumOf(reader, use.variable, calls))?.count ?? 0;
    }),
  );
  const touched = new Set([...use.accesses, ...use.resizes].map(({ row }) => row));
  const count = Math.max(0, ...counts);
  const rows = [...touched].filter((row) => row >= 0).sort((a, b) => a - b);
  // With few rows, one that is never used is still a peg. The spare row 0 of pegs from 1 is not.
  return count <= 3 || rows.length === 0
    ? [...Array(Math.min(3, count || 1)).keys()]
    : rows.slice(0, MAX_PILES + 1);
}
