import type { Maze } from "@mazestep/core";
import type { CellBinding, ListBinding } from "../model/binding";
import { itemsPath, pathOf, type List } from "../memory/list";
import { bindAnswer } from "../memory/walker";
import { boundedIndexingsOf } from "../memory/indexings";
import { listShapes, type ListShape } from "./lists";
import type { Site } from "./site";
import { withColumnsFirst, type Walk } from "./walk";

/** One way to read one list as cells. */
export interface Candidate {
  readonly list: ListBinding;
  readonly names: CellBinding;
  /** For items that are `row * width + col`. */
  readonly width?: number;
  /** The counter is never used as an index. It only bounds a loop over the list. */
  readonly isBounded?: boolean;
}

/** An array this short is a table of directions, and no route. */
const MAX_DIRECTIONS = 8;

const SHIFTS = [
  [0, 0],
  [0, 1],
  [1, 1],
] as const;

/**
 * Programs pack a cell into one number by the length of a row, or by a power of ten: 307 for (3,
 * 7).
 */
const DECIMAL_WIDTHS = [10, 100, 1000];

/** The lists that could hold the route of this walk, by their types. */
export function candidatesOf(site: Site, walk: Walk, maze: Maze): Candidate[] {
  const { frontier, trail } = walk.names;
  const own = frontier ?? trail;
  const counters = [own?.start, own?.end].map((part) => own && part && pathOf(own, part));
  const isOther = (list: ListBinding): boolean =>
    !own || ![itemsPath(own), own.columns].includes(itemsPath(list));
  // Nodes that point to their parents form a route from every cell, so such a chain is no answer.
  const isList = ({ next }: ListBinding): boolean =>
    next === undefined || walk.order === "route" || next === frontier?.next;
  const isTable = (list: ListBinding): boolean => {
    const type = site.typeOf(itemsPath(list));
    return type?.kind === "array" && (type.length ?? Infinity) <= MAX_DIRECTIONS;
  };
  // An array that shares a counter with the frontier is one more of its columns.
  const hasOwnCounter = (list: ListBinding): boolean =>
    list.end === undefined || !counters.includes(pathOf(list, list.end));
  const { program } = site.recording;
  const keyOf = ({ list }: ListShape): string => JSON.stringify(list);
  const indexed = new Set(listShapes(program, site.names).map(keyOf));
  return listShapes(program, site.names, boundedIndexingsOf(program))
    .filter(({ list }) => isOther(list) && isList(list) && !isTable(list) && hasOwnCounter(list))
    .flatMap((shape) =>
      readingsOf(shape, walk, maze).map((each) => ({
        ...each,
        isBounded: !indexed.has(keyOf(shape)),
      })),
    )
    .flatMap(({ list, ...reading }) =>
      list.end === undefined || list.next !== undefined
        ? [{ ...reading, list }]
        : SHIFTS.map((shift) => ({ ...reading, list: { ...list, shift } })),
    );
}

function readingsOf({ list, cells }: ListShape, walk: Walk, { cols }: Maze): Candidate[] {
  const { row, col } = walk.names;
  if (list.columns !== undefined)
    return [list, withColumnsFirst(list)].map((each) => ({ list: each, names: {} }));
  if (cells.some((names) => names.col === undefined)) {
    const widths = [walk.width ?? cols, ...DECIMAL_WIDTHS.filter((width) => width > cols)];
    const isPlain = cells.every((names) => names.row === undefined);
    return isPlain ? widths.map((width) => ({ list, names: {}, width })) : [];
  }
  // A binding has one pair of names for a cell's parts, and none where a cell is one number.
  if (col !== undefined) return [{ list, names: { row, col } }];
  if (walk.width !== undefined) return [];
  return cells.flatMap((names) => [
    { list, names },
    { list, names: { row: names.col, col: names.row } },
  ]);
}

/** Null if the names do not fit. */
export function listOf(site: Site, candidate: Candidate): List | null {
  return site.bind((scope) => bindAnswer(scope, candidate, candidate.names, () => 0));
}
