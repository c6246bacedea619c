import type { Cell } from "@mazestep/core";
import type { ByteRange, Datum } from "@mazestep/recorder";
import type { Path } from "../../shapes/scope";
import type { ListBinding } from "../model/binding";
import type { Cells } from "../model/cells";

/** A stack, a queue or a plain list of cells in the program's memory, oldest first. */
export interface List {
  readonly binding: ListBinding;
  readonly length: number;
  /** False between the two halves of a push or a pop on parallel containers. */
  readonly isWhole: boolean;
  /** The number that the program gives its first cell. */
  readonly firstSlot: number;
  /** The bytes that change when it gains or loses a cell. `passed` collects the pointers to them. */
  counters(passed?: ByteRange[]): ByteRange[];
  /** Null if there is no such cell, or if it has no value yet. */
  cell(index: number): Cell | null;
  /** The same as the `cell` at its end. */
  last(): Cell | null;
  datum(index: number): Datum | null;
  cells(): Cells;
}

/** The whole path of one of a list's parts. */
export function pathOf({ variable, items }: ListBinding, part: Path): Path {
  return items === undefined ? part : `${variable}.${part}`;
}

export function itemsPath(binding: ListBinding): Path {
  return pathOf(binding, binding.items ?? binding.variable);
}
