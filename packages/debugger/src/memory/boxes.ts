import { contentsOf, type Block, type CType, type Datum, type Reader } from "@mazestep/recorder";
import type { Key } from "../run/marks";
import { partsOf } from "../values/parts";

/** A value as the memory diagram draws it: on a row of its own, or one of several on a row. */
export interface Slot {
  readonly path: readonly Key[];
  readonly datum: Datum;
  /** If set, the row shows no value. It only says that this many parts are left out. */
  readonly more?: number;
}

/**
 * How many elements share a row, and how many rows a block may take. The tree of values shows the
 * rest.
 */
export const SLOTS_PER_ROW = 4;
const MAX_ROWS = 16;

/** A struct gets more rows than an array, since each member means something different. */
const MAX_STRUCT_ROWS = 64;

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

/** Whether it points to its own kind, as a node of a list or a tree does. */
export function isNode(type: CType): boolean {
  if (type.kind !== "struct") return false;
  return (type.record.members ?? []).some(
    ({ type: member }) =>
      member.kind === "pointer" &&
      member.target.kind === "struct" &&
      member.target.record === type.record,
  );
}

/** Splits a value into rows until each pointer has its own, for its arrow to start from. */
export function slotsOf(
  reader: Reader,
  datum: Datum,
  path: readonly Key[] = [],
  isOpened: boolean = hasPointer(datum.type),
): Slot[] {
  // Only a struct that refers to itself has parts this deep.
  const isWhole = datum.type.kind === "pointer" || isOpaque(datum.type) || path.length > MAX_ROWS;
  if (!isOpened || isWhole) return [{ path, datum }];
  const parts = partsOf(reader, datum);
  const slots: Slot[] = [];
  const room = datum.type.kind === "array" ? MAX_ROWS : MAX_STRUCT_ROWS;
  let drawn = 0;
  // If only one part is left, draw it. Saying "1 more" would take the same row.
  for (; drawn < parts.count && (slots.length < room || drawn === parts.count - 1); drawn++)
    slots.push(...slotsOf(reader, parts.at(drawn), [...path, parts.keyAt(drawn)]));
  if (drawn < parts.count) slots.push({ path, datum, more: parts.count - drawn });
  return slots.length > 0 ? slots : [{ path, datum }];
}

/** What a heap block holds, and how it is drawn. */
export interface BlockShape {
  readonly type: CType;
  readonly slots: readonly Slot[];
  readonly isGrid: boolean;
  /** Elements of a grid that are not drawn. */
  readonly more: number;
  readonly rows: number;
}

export function shapeOf(reader: Reader, block: Block, pointee?: CType): BlockShape {
  const contents = contentsOf(block, pointee);
  const elements = partsOf(reader, contents);
  if (elements.count === 0)
    return { type: contents.type, slots: [], isGrid: false, more: 0, rows: 0 };
  const first = elements.at(0);
  const isSingle = elements.count === 1;
  const type = isSingle ? first.type : contents.type;
  if (isSingle || hasPointer(first.type)) {
    const slots = isSingle ? slotsOf(reader, first, [0], true) : slotsOf(reader, contents);
    return { type, slots, isGrid: false, more: 0, rows: slots.length };
  }
  const length = Math.min(elements.count, (SLOTS_PER_ROW * MAX_ROWS) / 2);
  const slots = Array.from({ length }, (_, i) => ({ path: [i], datum: elements.at(i) }));
  return {
    type,
    slots,
    isGrid: true,
    more: elements.count - length,
    rows: Math.ceil(length / SLOTS_PER_ROW),
  };
}
