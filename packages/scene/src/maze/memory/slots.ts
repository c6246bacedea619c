import type { Cell } from "@mazestep/core";
import { rangeOf, sizeOf } from "@mazestep/recorder";
import type { Block, ByteRange, CType, Datum, Reader } from "@mazestep/recorder";
import { Unbound, type Path, type Reference, type Scope } from "../../shapes/scope";
import { countOfContainer, sequenceOf } from "../../shapes/sequence";
import { elementType, integerIn } from "../../shapes/ways";
import type { CellBinding, ListBinding } from "../model/binding";
import { pack, type Cells } from "../model/cells";
import { itemReader, type ItemReader } from "./cell-shape";
import { itemsPath, pathOf, type List } from "./list";

/** Where a list's items are now. */
interface Storage {
  readonly capacity: number;
  addressOf(slot: number): number;
}

/** Cells in numbered slots: an array with counters or pointers into it, or a container. */
export class Slots implements List {
  readonly items: Reference;
  private readonly reader: Reader;
  private readonly item: CType;
  private readonly read: ItemReader;
  private readonly columns: Reference | null;
  private readonly start: Reference | null;
  /** Null for a container, which counts for itself. */
  private readonly end: Reference | null;

  /** Throws `Unbound`. */
  constructor(
    scope: Scope,
    readonly binding: ListBinding,
    names: CellBinding,
    cols: () => number,
  ) {
    const part = (path: Path | undefined): Reference | null =>
      path === undefined ? null : scope.need(pathOf(binding, path));
    this.reader = scope.reader;
    scope.need(binding.variable);
    this.items = scope.need(itemsPath(binding));
    this.columns = part(binding.columns);
    this.start = part(binding.start);
    this.end = part(binding.end);

    const item = elementType(this.items.way.type);
    const read = item && itemReader(this.reader, item, this.columns ? {} : names, cols);
    if (!read || (!this.end && this.role === null)) throw new Unbound(itemsPath(binding));
    [this.item, this.read] = [item, read];
  }

  /** What kind of container it is, if it is one. */
  get role(): string | null {
    const { type } = this.items.way;
    return (type.kind === "struct" && type.record.elements?.role) || null;
  }

  get hasPointer(): boolean {
    return this.items.way.type.kind === "pointer";
  }

  /** What its pointer leads into, dead or alive. Null for an array or a container. */
  get block(): Block | null {
    const datum = this.hasPointer ? this.items.datum() : null;
    const isSet = datum && this.reader.isInitialised(datum);
    return isSet ? this.reader.block(this.reader.pointer(datum).block) : null;
  }

  get isDangling(): boolean {
    const datum = this.hasPointer ? this.items.datum() : null;
    return datum !== null && this.reader.pointer(datum).block !== 0 && !this.block?.isAlive;
  }

  get firstSlot(): number {
    return ((this.start && this.slotIn(this.start)) ?? 0) + (this.binding.shift?.[0] ?? 0);
  }

  get endSlot(): number {
    const end = this.end ? this.slotIn(this.end) : Math.min(...this.containerLengths());
    return end === null ? this.firstSlot : end + (this.binding.shift?.[1] ?? 0);
  }

  get isWhole(): boolean {
    return this.end !== null || !this.columns || new Set(this.containerLengths()).size === 1;
  }

  get length(): number {
    const length = this.endSlot - this.firstSlot;
    // An end well before the start has gone round a circular queue.
    const hasWrapped = this.start !== null && length < -1;
    return Math.max(0, hasWrapped ? length + this.storage().capacity : length);
  }

  counters(passed?: ByteRange[]): ByteRange[] {
    const counters = this.end
      ? [this.end.datum(passed), this.start?.datum(passed)]
      : this.containers(passed).map((datum) => datum && countOfContainer(datum));
    return counters.flatMap((datum) => (datum ? [rangeOf(datum)] : []));
  }

  storage(): Storage {
    const { reader } = this;
    const datum = this.items.datum();
    if (!datum || !this.hasPointer) {
      const items = sequenceOf(reader, datum);
      const addressOf = (slot: number): number => items?.at(slot).address ?? 0;
      return { capacity: items?.count ?? 0, addressOf };
    }
    const pointer = reader.pointer(datum);
    const room = reader.isInitialised(datum) ? reader.roomAt(pointer) : 0;
    const stride = sizeOf(this.item);
    return {
      capacity: Math.floor(room / stride),
      addressOf: (slot) => pointer.address + slot * stride,
    };
  }

  /** Null outside the storage, or if nothing was ever put there. A popped cell is still there. */
  slot(index: number, storage: Storage = this.storage()): Cell | null {
    if (index < 0 || index >= storage.capacity) return null;
    if (!this.columns) return this.read(storage.addressOf(index));
    const { reader } = this;
    const columns = sequenceOf(reader, this.columns.datum());
    if (!columns || index >= columns.count) return null;
    const row = integerIn(reader, { type: this.item, address: storage.addressOf(index) });
    const col = integerIn(reader, columns.at(index));
    return row === null || col === null ? null : [row, col];
  }

  cell(index: number): Cell | null {
    const storage = this.storage();
    return index >= 0 && index < this.length
      ? this.slot(this.slotOf(index, storage), storage)
      : null;
  }

  datum(index: number): Datum | null {
    const storage = this.storage();
    const address = storage.addressOf(this.slotOf(index, storage));
    return this.cell(index) && { type: this.item, address };
  }

  /** The other half of a cell that is kept in parallel arrays. */
  columnDatum(index: number): Datum | null {
    const columns = this.columns && sequenceOf(this.reader, this.columns.datum());
    const slot = this.slotOf(index, this.storage());
    return columns && slot < columns.count ? columns.at(slot) : null;
  }

  /** The cells in use. A freed block is read too, while the machine still remembers it. */
  cells(): Cells {
    const storage = this.storage();
    const { firstSlot } = this;
    const cells: Cell[] = [];
    for (let i = 0, count = Math.min(this.length, storage.capacity); i < count; i++) {
      const cell = this.slot(this.slotOf(i, storage, firstSlot), storage);
      if (cell) cells.push(cell);
    }
    return pack(cells);
  }

  private containers(passed?: ByteRange[]): (Datum | null)[] {
    return [this.items, this.columns].flatMap((each) => (each ? [each.datum(passed)] : []));
  }

  private containerLengths(): number[] {
    return this.containers().map((datum) => sequenceOf(this.reader, datum)?.count ?? 0);
  }

  private slotOf(index: number, { capacity }: Storage, first: number = this.firstSlot): number {
    return this.start && capacity > 0 ? (first + index) % capacity : first + index;
  }

  private slotIn(counter: Reference): number | null {
    const datum = counter.datum();
    if (datum?.type.kind !== "pointer") return integerIn(this.reader, datum);
    const storage = this.storage();
    const slot = (this.reader.pointer(datum).address - storage.addressOf(0)) / sizeOf(this.item);
    const isInside = Number.isInteger(slot) && slot >= -1 && slot <= storage.capacity;
    return isInside && storage.capacity > 0 && this.reader.isInitialised(datum) ? slot : null;
  }
}
