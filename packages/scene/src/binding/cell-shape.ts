import type { Cell } from "@mazestep/core";
import { memberOf, type CType, type Datum, type Reader } from "@mazestep/recorder";
import type { Binding } from "./binding";

/** Where the row and the column lie in a value of some type. */
export interface CellShape {
  readonly row: Datum;
  readonly col: Datum;
}

/** Null unless the type is a cell, or a struct with a cell in it. */
export function cellShape(
  type: CType,
  names: Pick<Binding, "row" | "col">,
  address: number = 0,
): CellShape | null {
  if (type.kind !== "struct") return null;
  const row = memberOf({ type, address }, names.row);
  const col = memberOf({ type, address }, names.col);
  if (row?.type.kind === "integer" && col?.type.kind === "integer") return { row, col };
  for (const member of type.record.members ?? []) {
    const shape = cellShape(member.type, names, address + member.offset);
    if (shape) return shape;
  }
  return null;
}

export function readCell(reader: Reader, { row, col }: CellShape, address: number): Cell {
  return [
    reader.number({ type: row.type, address: address + row.address }),
    reader.number({ type: col.type, address: address + col.address }),
  ];
}
