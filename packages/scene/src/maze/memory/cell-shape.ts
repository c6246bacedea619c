import type { Cell } from "@mazestep/core";
import type { CType, Reader } from "@mazestep/recorder";
import { membersOf } from "../../shapes/names";
import { integerAlong, wayInto, type Way } from "../../shapes/ways";
import type { CellBinding } from "../model/binding";

/** Where the row and the column lie in a value of some type. */
export interface CellShape {
  readonly row: Way;
  readonly col: Way;
}

function integerWay(type: CType, path: string | undefined): Way | null {
  const way = wayInto(type, path?.split(".") ?? []);
  return way?.type.kind === "integer" && way.rest.length === 0 ? way : null;
}

/** Null unless the type is a cell, or a struct with a cell in it. */
export function cellShape(type: CType, names: CellBinding): CellShape | null {
  if (names.row === undefined || names.col === undefined) return null;
  const [row, col] = [integerWay(type, names.row), integerWay(type, names.col)];
  if (row && col) return { row, col };
  for (const member of type.kind === "struct" ? (type.record.members ?? []) : []) {
    const shape = member.type.kind === "struct" && cellShape(member.type, names);
    const within = (way: Way): Way => ({ ...way, offset: member.offset + way.offset });
    if (shape && shape.row.hops.length + shape.col.hops.length === 0)
      return { row: within(shape.row), col: within(shape.col) };
  }
  return null;
}

/** Null while a part of it has no value. */
export function readCell(reader: Reader, shape: CellShape, address: number): Cell | null {
  const row = integerAlong(reader, address, shape.row);
  const col = integerAlong(reader, address, shape.col);
  return row === null || col === null ? null : [row, col];
}

export type ItemReader = (address: number) => Cell | null;

/** Reads a list's items as cells. With no column named, an item is `row * cols + col`. */
export function itemReader(
  reader: Reader,
  item: CType,
  names: CellBinding,
  cols: () => number,
): ItemReader | null {
  const shape = cellShape(item, names);
  if (shape) return (address) => readCell(reader, shape, address);
  const way = names.col === undefined ? integerWay(item, names.row) : null;
  return (
    way &&
    ((address) => {
      const index = integerAlong(reader, address, way);
      return index === null || cols() === 0 ? null : [Math.floor(index / cols()), index % cols()];
    })
  );
}

/** Integers that stand side by side in a value, as a row and a column do. */
export function cellNamesIn(type: CType): Required<CellBinding>[] {
  if (type.kind === "array")
    return type.element.kind === "integer" && (type.length ?? 0) >= 2 && (type.length ?? 0) <= 5
      ? [{ row: "0", col: "1" }]
      : [];
  const members = membersOf(type.kind === "pointer" ? type.target : type);
  return members.flatMap(({ name, type: own }, i) => {
    if (own.kind === "struct") return cellNamesIn(own);
    const next = members.at(i + 1);
    return own.kind === "integer" && next?.type.kind === "integer"
      ? [{ row: name, col: next.name }]
      : [];
  });
}
