import { writtenParameters, type FunctionCode } from "@mazestep/recorder";
import type { CallTrace, TracedCall } from "./call-trace";

/** Which value of a left call goes with which of a right one. One may count from 0 and one from 1. */
interface Column {
  readonly left: number;
  readonly right: number;
  readonly offset: number;
}

/** A recursive function of each run, which do the same job. */
export interface Counterparts {
  readonly codes: readonly [left: FunctionCode, right: FunctionCode];
  readonly columns: readonly Column[];
  /** They have the same name and parameters, so every value is compared. */
  readonly isSame: boolean;
}

const SAMPLE = 1000;
/** Two parameters go together if this share of the values of one is met in the other, equally deep. */
const MIN_AGREEMENT = 0.6;
/** Of two dozen functions with many values each, trying every pair would take long. */
const MAX_TRIED = 8;

function callsByFunction({ events }: CallTrace): Map<FunctionCode, TracedCall[]> {
  const all = new Map<FunctionCode, TracedCall[]>();
  for (const { call, isReturn } of events) {
    const calls = all.get(call.code) ?? [];
    if (!isReturn && calls.length < SAMPLE) calls.push(call);
    all.set(call.code, calls);
  }
  return all;
}

const headOf = ([{ code, values }]: readonly TracedCall[]): string =>
  String([code.name, values.length, writtenParameters(code).map(({ name }) => name)]);

/** A value that every call passes on, such as the size, tells no call from another. */
function varying(calls: readonly TracedCall[]): number[] {
  const [{ values }] = calls;
  return [...values.keys()]
    .filter((i) => calls.some((call) => call.values[i] !== values[i]))
    .slice(0, MAX_TRIED);
}

/** From 0 to about 1. A longer equal beginning breaks a tie, as between a row and a column. */
function agreement(
  left: readonly TracedCall[],
  right: readonly TracedCall[],
  column: Column,
): number {
  const ours = left.map(({ level, values }) => `${level} ${values[column.left] + column.offset}`);
  const theirs = right.map(({ level, values }) => `${level} ${values[column.right]}`);
  const [fewer, more] = [new Set(ours), new Set(theirs)].sort((a, b) => a.size - b.size);
  const share = [...fewer].filter((each) => more.has(each)).length / fewer.size;
  const alike = ours.findIndex((each, i) => each !== theirs[i]);
  return share + (0.01 * (alike < 0 ? ours.length : alike)) / SAMPLE;
}

/** Null if the calls have nothing in common. */
function columnsOf(left: readonly TracedCall[], right: readonly TracedCall[]): Column[] | null {
  const [ours, theirs] = [varying(left), varying(right)];
  const ranked = ours
    .flatMap((i) =>
      theirs.flatMap((j) => [0, 1, -1].map((offset) => ({ left: i, right: j, offset }))),
    )
    .filter(
      (column) => left[0].values[column.left] + column.offset === right[0].values[column.right],
    )
    .map((column) => ({ column, score: agreement(left, right, column) }))
    .filter(({ score }) => score >= MIN_AGREEMENT)
    .sort((a, b) => b.score - a.score);
  const columns: Column[] = [];
  for (const { column } of ranked)
    if (columns.every((each) => each.left !== column.left && each.right !== column.right))
      columns.push(column);
  const isBare = ours.length + theirs.length === 0 && left.length > 1 && right.length > 1;
  return columns.length > 0 || isBare ? columns : null;
}

/** In two forms of one program the names say which functions go together. Else the calls must. */
export function counterpartsIn(
  left: CallTrace,
  right: CallTrace,
  isApart: boolean,
): Counterparts[] {
  const [ours, theirs] = [left, right].map((trace) => new Set(callsByFunction(trace).values()));
  const found: Counterparts[] = [];
  function pair(a: TracedCall[], b: TracedCall[], columns: Column[], isSame: boolean): void {
    found.push({ codes: [a[0].code, b[0].code], columns, isSame });
    ours.delete(a);
    theirs.delete(b);
  }
  const byHead = new Map(isApart ? [] : [...theirs].map((calls) => [headOf(calls), calls]));
  for (const a of ours) {
    const b = byHead.get(headOf(a));
    const columns = a[0].values.map((_, i) => ({ left: i, right: i, offset: 0 }));
    if (b && theirs.has(b)) pair(a, b, columns, true);
  }
  for (const a of [...ours].slice(0, MAX_TRIED)) {
    for (const b of [...theirs].slice(0, MAX_TRIED)) {
      const columns = ours.has(a) && columnsOf(a, b);
      if (columns) pair(a, b, columns, false);
    }
  }
  return found;
}
