import type { Cell } from "@mazestep/core";
import { memberOf, rangeOf, sizeOf } from "@mazestep/recorder";
import type { Block, ByteRange, CType, Datum, Reader } from "@mazestep/recorder";
import type { Binding, ListBinding } from "./binding";
import type { Cells } from "../cells";
import { cellShape, readCell, type CellShape } from "./cell-shape";

/** Where a list's items are now. */
export interface Storage {
  readonly address: number;
  readonly capacity: number;
  /** Null for an array inside the struct, and for a null pointer. */
  readonly block: Block | null;
  readonly isDangling: boolean;
}

/** A stack, a queue or a plain list of cells in the program's memory. */
export class List {
  private constructor(
    private readonly reader: Reader,
    readonly binding: ListBinding,
    readonly items: Datum,
    private readonly element: CType,
    private readonly shape: CellShape,
    private readonly end: Datum,
    private readonly start: Datum | null,
  ) {}

  /** Null if the variable is not of that form. */
  static bind(reader: Reader, variable: Datum, binding: ListBinding, names: Binding): List | null {
    const items = memberOf(variable, binding.items);
    const end = memberOf(variable, binding.end);
    const start = binding.start === undefined ? null : memberOf(variable, binding.start);
    if (!items || end?.type.kind !== "integer") return null;
    const { type } = items;
    const element =
      type.kind === "pointer" ? type.target : type.kind === "array" ? type.element : null;
    const shape = element && cellShape(element, names);
    return shape && new List(reader, binding, items, element, shape, end, start);
  }

  /** The bytes that change when it gains or loses a cell. */
  get counters(): ByteRange[] {
    return [this.end, ...(this.start ? [this.start] : [])].map(rangeOf);
  }

  get firstSlot(): number {
    return this.start ? this.reader.number(this.start) : 0;
  }

  get endSlot(): number {
    return this.reader.number(this.end);
  }

  get length(): number {
    return Math.max(0, this.endSlot - this.firstSlot);
  }

  storage(): Storage {
    const { type, address } = this.items;
    if (type.kind === "array")
      return { address, capacity: type.length ?? 0, block: null, isDangling: false };
    const pointer = this.reader.pointer(this.items);
    const block = this.reader.block(pointer.block);
    const room =
      block && pointer.address >= block.start ? block.start + block.size - pointer.address : 0;
    const capacity = Math.max(0, Math.floor(room / sizeOf(this.element)));
    return {
      address: pointer.address,
      capacity,
      block,
      isDangling: pointer.block !== 0 && !block?.isAlive,
    };
  }

  /** Null outside the storage, or if nothing was ever put there. A popped cell is still there. */
  slot(index: number, storage: Storage = this.storage()): Cell | null {
    if (index < 0 || index >= storage.capacity) return null;
    const address = storage.address + index * sizeOf(this.element);
    const { row } = this.shape;
    if (!this.reader.isInitialised({ type: row.type, address: address + row.address })) return null;
    return readCell(this.reader, this.shape, address);
  }

  last(): Cell | null {
    return this.length === 0 ? null : this.slot(this.endSlot - 1);
  }

  /** Also from a freed block, while the machine still remembers it. */
  cells(): Cells {
    const { address, capacity } = this.storage();
    const first = Math.max(0, this.firstSlot);
    const cells = new Int32Array(2 * Math.max(0, Math.min(this.endSlot, capacity) - first));
    const stride = sizeOf(this.element);
    for (let i = 0; 2 * i < cells.length; i++) {
      [cells[2 * i], cells[2 * i + 1]] = readCell(
        this.reader,
        this.shape,
        address + (first + i) * stride,
      );
    }
    return cells;
  }
}
