import type { Cell } from "@mazestep/core";
import { rangeOf, sizeOf } from "@mazestep/recorder";
import type { Block, ByteRange, CType, Datum, Reader, Sequence } from "@mazestep/recorder";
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
  /** Where slot 0 lies, unless they are `scattered`. */
  readonly start: number;
  /** Set if the slots do not all lie side by side. */
  readonly scattered: Sequence | null;
}

const NO_STORAGE: Storage = { capacity: 0, start: 0, scattered: null };

/** Cells in numbered slots: an array with counters or pointers into it, or a container. */
export class Slots implements List {
  readonly items: Reference;
  /** What kind of container it is, if it is one. */
  readonly role: string | null;
  readonly hasPointer: boolean;
  private readonly reader: Reader;
  private readonly item: CType;
  private readonly stride: number;
  /** What to add to the counters at its start and its end. */
  private readonly shift: readonly [number, number];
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
    this.shift = binding.shift ?? [0, 0];

    const { type } = this.items.way;
    this.role = (type.kind === "struct" && type.record.elements?.role) || null;
    this.hasPointer = type.kind === "pointer";
    const item = elementType(type);
    const read = item && itemReader(this.reader, item, this.columns ? {} : names, cols);
    if (!read || (!this.end && this.role === null)) throw new Unbound(itemsPath(binding));
    [this.item, this.stride, this.read] = [item, sizeOf(item), read];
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
    return ((this.start && this.slotIn(this.start)) ?? 0) + this.shift[0];
  }

  get endSlot(): number {
    const end = this.end ? this.slotIn(this.end) : this.containerLength();
    return end === null ? this.firstSlot : end + this.shift[1];
  }

  get isWhole(): boolean {
    return (
      this.end !== null || !this.columns || this.countOf(this.items) === this.countOf(this.columns)
    );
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
    const { reader, stride } = this;
    const datum = this.items.datum();
    if (!datum || !this.hasPointer) {
      const items = sequenceOf(reader, datum);
      if (!items?.count) return NO_STORAGE;
      const scattered = items.chunk === null ? null : items;
      return { capacity: items.count, start: scattered ? 0 : items.at(0).address, scattered };
    }
    const pointer = reader.pointer(datum);
    const room = reader.isInitialised(datum) ? reader.roomAt(pointer) : 0;
    return { capacity: Math.floor(room / stride), start: pointer.address, scattered: null };
  }

  /** Null outside the storage, or if nothing was ever put there. A popped cell is still there. */
  slot(index: number, storage: Storage = this.storage()): Cell | null {
    if (index < 0 || index >= storage.capacity) return null;
    if (!this.columns) return this.read(this.addressIn(storage, index));
    const { reader } = this;
    const columns = sequenceOf(reader, this.columns.datum());
    if (!columns || index >= columns.count) return null;
    const row = integerIn(reader, { type: this.item, address: this.addressIn(storage, index) });
    const col = integerIn(reader, columns.at(index));
    return row === null || col === null ? null : [row, col];
  }

  cell(index: number): Cell | null {
    return index < this.length ? this.cellWithin(index) : null;
  }

  last(): Cell | null {
    return this.cellWithin(this.length - 1);
  }

  datum(index: number): Datum | null {
    const storage = this.storage();
    const address = this.addressIn(storage, this.slotOf(index, storage));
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

  addressIn({ start, scattered }: Storage, slot: number): number {
    return scattered ? scattered.at(slot).address : start + slot * this.stride;
  }

  private cellWithin(index: number): Cell | null {
    if (index < 0) return null;
    const storage = this.storage();
    return this.slot(this.slotOf(index, storage), storage);
  }

  private containers(passed?: ByteRange[]): (Datum | null)[] {
    return [this.items, this.columns].flatMap((each) => (each ? [each.datum(passed)] : []));
  }

  private containerLength(): number {
    const count = this.countOf(this.items);
    return this.columns ? Math.min(count, this.countOf(this.columns)) : count;
  }

  private countOf(container: Reference): number {
    return sequenceOf(this.reader, container.datum())?.count ?? 0;
  }

  private slotOf(index: number, { capacity }: Storage, first: number = this.firstSlot): number {
    return this.start && capacity > 0 ? (first + index) % capacity : first + index;
  }

  private slotIn(counter: Reference): number | null {
    const datum = counter.datum();
    if (datum?.type.kind !== "pointer") return integerIn(this.reader, datum);
    const storage = this.storage();
    const slot = (this.reader.pointer(datum).address - this.addressIn(storage, 0)) / this.stride;
    const isInside = Number.isInteger(slot) && slot >= -1 && slot <= storage.capacity;
    return isInside && storage.capacity > 0 && this.reader.isInitialised(datum) ? slot : null;
  }
}
