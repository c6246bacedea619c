import { contentsOf, type Block, type CType, type Datum, type Reader } from "@mazestep/recorder";
import type { Key } from "../run/marks";
import { partsOf } from "../values/parts";
import { isSpread, scrollOf, type Scroll, type Scrolled } from "../values/strips";

/** A value as the memory diagram draws it: on a row of its own, or one of several on a row. */
export interface Slot {
  readonly path: readonly Key[];
  readonly datum: Datum;
  /** If set, the row shows no value. It only says that this many parts are left out. */
  readonly more?: number;
  /** With `more`, how to bring those parts into view. */
  readonly scroll?: Scroll;
  /** What it is a part of. */
  readonly whole?: Datum;
}

/**
 * How many elements share a row, and how many rows a block may take. The tree of values shows the
 * rest.
 */
export const SLOTS_PER_ROW = 4;
const MAX_ROWS = 16;

/** A struct gets more rows than an array, since each member means something different. */
const MAX_STRUCT_ROWS = 64;

/** Grids and structs that lie deeper than this in a variable are summarised. */
const MAX_SPREAD = 3;

const isOpaque = (type: CType): boolean => type.kind === "struct" && !!type.record.isOpaque;

/**
 * Whether a value holds a pointer that the user declared. The pointers inside a container or a
 * reference do not count.
 */
function hasPointer(type: CType): boolean {
  if (type.kind === "array") return hasPointer(type.element);
  if (type.kind === "struct" && !isOpaque(type))
    return (type.record.members ?? []).some((each) => hasPointer(each.type));
  return type.kind === "pointer" && !type.implicit;
}

/**
 * Splits a value into rows, until each pointer has its own for its arrow to start from, and each row
 * of a grid has its own.
 */
export function slotsOf(
  reader: Reader,
  datum: Datum,
  scrolled: Scrolled,
  path: readonly Key[] = [],
  isOpened: boolean = hasPointer(datum.type) ||
    (path.length < MAX_SPREAD && isSpread(reader, datum)),
): Slot[] {
  // Only a struct that refers to itself has parts this deep.
  const isWhole = datum.type.kind === "pointer" || path.length > MAX_ROWS;
  if (!isOpened || isWhole || (isOpaque(datum.type) && !isSpread(reader, datum)))
    return [{ path, datum }];
  const parts = partsOf(reader, datum);
  const isNumbered = parts.count > 0 && typeof parts.keyAt(0) === "number";
  const rowsOf = (index: number): Slot[] =>
    slotsOf(reader, parts.at(index), scrolled, [...path, parts.keyAt(index)]).map((slot) => ({
      whole: datum,
      ...slot,
    }));
  const room = isNumbered ? MAX_ROWS : MAX_STRUCT_ROWS;
  const slots: Slot[] = [];
  let drawn = 0;
  // If only one part is left, draw it. Saying "1 more" would take the same row.
  for (; drawn < parts.count && (slots.length < room || drawn === parts.count - 1); drawn++)
    slots.push(...rowsOf(drawn));
  if (drawn < parts.count) {
    const scroll = scrollOf(scrolled, `rows ${path.length}`, datum, parts.count, drawn);
    const inView = Array.from({ length: drawn }, (_, i) => scroll.first + i);
    const rest = { path, datum, more: parts.count - drawn, scroll };
    return [...(scroll.first > 0 ? inView.flatMap(rowsOf) : slots), rest];
  }
  return slots.length > 0 ? slots : [{ path, datum }];
}

/** What a heap block holds, and how it is drawn. */
export interface BlockShape {
  readonly type: CType;
  readonly slots: readonly Slot[];
  readonly isGrid: boolean;
  /** Elements of a grid that are not drawn. */
  readonly more: number;
  readonly scroll?: Scroll;
  readonly rows: number;
}

export function shapeOf(
  reader: Reader,
  block: Block,
  scrolled: Scrolled,
  pointee?: CType,
): BlockShape {
  const contents = contentsOf(block, pointee);
  const elements = partsOf(reader, contents);
  if (elements.count === 0)
    return { type: contents.type, slots: [], isGrid: false, more: 0, rows: 0 };
  const first = elements.at(0);
  const isSingle = elements.count === 1;
  const type = isSingle ? first.type : contents.type;
  if (isSingle || hasPointer(first.type) || isSpread(reader, contents)) {
    const slots = isSingle
      ? slotsOf(reader, first, scrolled, [0], true)
      : slotsOf(reader, contents, scrolled);
    return { type, slots, isGrid: false, more: 0, rows: slots.length };
  }
  const length = Math.min(elements.count, (SLOTS_PER_ROW * MAX_ROWS) / 2);
  const scroll = scrollOf(scrolled, "block", contents, elements.count, length);
  const inView = Array.from({ length }, (_, i) => scroll.first + i);
  const slots = inView.map((i) => ({ path: [i], datum: elements.at(i) }));
  return {
    type,
    slots,
    isGrid: true,
    scroll,
    more: elements.count - length,
    rows: Math.ceil(length / SLOTS_PER_ROW),
  };
}
