// The memory of a constant evaluation. What was never stored is zero.
import { isScalar } from "../../../check/type-rules";
import type { CType } from "../../../program/types";

/** The scalars of one variable, by their offsets. */
export type Cells = Map<number, Value>;

export interface Address {
  readonly cells: Cells;
  readonly offset: number;
}

/** A struct or an array is held as its address. */
export type Value = bigint | Address;

export const NOT_CONSTANT = new Error("The value needs a run");

export function moved(pointer: Value, by: number): Address {
  if (typeof pointer === "bigint") throw NOT_CONSTANT;
  return { cells: pointer.cells, offset: pointer.offset + by };
}

export function load(place: Address, type: CType): Value {
  return isScalar(type) ? (place.cells.get(place.offset) ?? 0n) : place;
}

function within({ cells, offset }: Address, size: number): [number, Value][] {
  return [...cells].filter(([at]) => at >= offset && at < offset + size);
}

export function clear(place: Address, size: number): void {
  for (const [at] of within(place, size)) place.cells.delete(at);
}

export function store(place: Address, value: Value, size: number, type: CType): Value {
  if (isScalar(type)) place.cells.set(place.offset, value);
  else {
    const source = moved(value, 0);
    const scalars = within(source, size);
    clear(place, size);
    for (const [at, one] of scalars) place.cells.set(place.offset + at - source.offset, one);
  }
  return load(place, type);
}
