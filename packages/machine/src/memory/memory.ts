import { Halt } from "../finding";
import { Mark, wordOf } from "./marks";
import { PAGE_BITS, Pages, type Page } from "./pages";
import { Register, REGISTER_COUNT } from "./registers";
import { isInitialised, lengthUntil } from "./scanning";
import { viewAs, type Space } from "./space";
import { BYTES_PER_WORK_BITS } from "./work";

/** All the state of a run, at one step. */
export interface Snapshot {
  readonly registers: Int32Array;
  readonly data: readonly Page[];
  readonly table: readonly Page[];
}

/** The bytes that these snapshots keep alive between them. */
export function retainedBytes(snapshots: readonly Snapshot[]): number {
  let bytes = 0;
  snapshots.forEach((snapshot, i) => {
    bytes += addedBytes(snapshot, snapshots[i - 1]);
  });
  return bytes;
}

/** What a JavaScript engine spends on a typed array and the object around it. */
const OBJECT_BYTES = 256;

/** What a snapshot holds that an earlier one does not. */
export function addedBytes(snapshot: Snapshot, earlier: Snapshot | undefined): number {
  let bytes = snapshot.registers.byteLength + OBJECT_BYTES;
  for (const part of ["data", "table"] as const) {
    const pages = snapshot[part];
    const known = earlier?.[part] ?? [];
    bytes += 8 * pages.length;
    for (let i = 0; i < pages.length; i++) {
      if (pages[i] !== known[i]) bytes += pages[i].words.byteLength + OBJECT_BYTES;
    }
  }
  return bytes;
}

type Part = "data" | "table";

/**
 * Memory starts small, because large buffers make every short run pay for a garbage collection.
 * This is thrown when it is too small. The step is left half done: enlarge, go back and run again.
 */
export class Outgrown extends Error {
  constructor(
    readonly part: Part | "code",
    readonly bytes: number,
  ) {
    super(part === "code" ? "The code has met what it was made without" : `The ${part} must grow`);
  }
}

/** The same, where the run has met something that its code was made without: see `Needs`. */
export const UNFORESEEN = new Outgrown("code", 0);

/** Each enlargement generates the code again, so they should be few. */
const GROWTH = 4;
const BUSY_HEAP_BYTES = 1 << 17;
const BUSY_HEAP_BLOCKS = 100;

/** Up to this size, a loop is done before a typed array's own method has begun. */
const SMALL_BYTES = 96;

const STAMP_PLANE = 2;

function greatest(words: Int32Array): number {
  let most = 0;
  for (let i = 0; i < words.length; i++) if (words[i] > most) most = words[i];
  return most;
}

function fillPlane(
  bytes: Uint8Array,
  words: Int32Array,
  address: number,
  size: number,
  byte: number,
): void {
  const end = address + size;
  if (size > SMALL_BYTES) return void bytes.fill(byte, address, end);
  let at = address;
  for (; (at & 3) === 0 && at + 4 <= end; at += 4) words[at >> 2] = wordOf(byte);
  for (; at < end; at++) bytes[at] = byte;
}

export interface Extent {
  readonly first: number;
  readonly most: number;
}

/** In bytes. */
export type Sizes = Readonly<Record<Part, number>>;

/** One flat address space, and the table of blocks. Moving replaces every array here. */
export class Memory {
  registers: Int32Array = new Int32Array(REGISTER_COUNT);
  readonly data: Pages;
  readonly table: Pages;
  bytes!: Uint8Array;
  words!: Int32Array;
  /** Per byte: non-zero while it is uninitialised. See `Mark`. */
  shadow!: Uint8Array;
  shadowWords!: Int32Array;
  /** Per word: the last step that wrote to it, of those that a write probe would hear. */
  stamps!: Int32Array;
  tableWords!: Int32Array;
  work!: Float64Array;
  /** Past the first of these, `spend` has something to do. Past the second, hidden loops pause. */
  alarm: Float64Array = new Float64Array(2);

  constructor(
    private readonly extents: Readonly<Record<Part, Extent>>,
    public maxWork: number,
  ) {
    this.data = new Pages(3, extents.data.first);
    this.table = new Pages(1, extents.table.first);
    this.takeViews();
    this.setAlarm(Infinity);
  }

  /** Throws `Outgrown` unless the part has this many bytes. */
  reserve(part: Part, bytes: number): void {
    if (bytes > this[part].bytes) throw new Outgrown(part, bytes);
  }

  /** The sizes to move to. Each part only ever doubles, so the table has a power of two of slots. */
  sizesFor(lack: Outgrown | null): Sizes {
    // A heap that has come this far is likely to outgrow both parts.
    const isBusy =
      this.registers[Register.lowHeapUsed] > BUSY_HEAP_BYTES ||
      this.registers[Register.heapSlots] > BUSY_HEAP_BLOCKS;
    const sizeOf = (part: Part): number => {
      const { most } = this.extents[part];
      const wanted = isBusy ? most : lack?.part === part ? GROWTH * lack.bytes : 0;
      let size = this[part].bytes;
      while (size < wanted) size *= 2;
      return Math.min(size, most);
    };
    return { data: sizeOf("data"), table: sizeOf("table") };
  }

  moveTo(space: Space, sizes: Sizes): void {
    this.registers = space.copy(this.registers);
    this.alarm = space.copy(this.alarm);
    this.data.moveTo(space, sizes.data);
    this.table.moveTo(space, sizes.table);
    this.takeViews();
  }

  /** Counts what takes time but no steps, so that a few heavy steps also meet a limit. */
  spend(work: number): void {
    if ((this.work[0] += work) > this.alarm[0]) this.ring();
  }

  /** Has generated code return after the step in which so much more work is done, or in it at twice that. */
  setAlarm(work: number): void {
    this.alarm[0] = Math.min(this.spent + work, this.maxWork);
    this.alarm[1] = this.spent + 2 * work;
  }

  get spent(): number {
    return this.work[0];
  }

  spendOnBytes(count: number): void {
    this.spend(count >> BYTES_PER_WORK_BITS);
  }

  touch(address: number, size: number): void {
    const { dirty } = this.data;
    const last = (address + size - 1) >> PAGE_BITS;
    for (let page = address >> PAGE_BITS; page <= last; page++) dirty[page] = 1;
  }

  stamp(address: number, size: number): void {
    const { stamps } = this;
    const step = this.registers[Register.step];
    const end = (address + size + 3) >> 2;
    if (size > SMALL_BYTES) stamps.fill(step, address >> 2, end);
    else for (let i = address >> 2; i < end; i++) stamps[i] = step;
  }

  /** The last step that wrote to the words that these bytes lie in, or 0. */
  lastWrite(address: number, size: number): number {
    return greatest(this.stamps.subarray(address >> 2, (address + size + 3) >> 2));
  }

  /** The same, as a snapshot has it. */
  lastWriteIn(snapshot: Snapshot, address: number, size: number): number {
    let last = 0;
    for (const stamps of this.data.saved(snapshot.data, STAMP_PLANE, address, size)) {
      last = Math.max(last, greatest(stamps));
    }
    return last;
  }

  copy(to: number, from: number, size: number): void {
    const { bytes, shadow, words, shadowWords } = this;
    this.spendOnBytes(size);
    if (size > SMALL_BYTES || (from < to && to < from + size)) {
      bytes.copyWithin(to, from, from + size);
      shadow.copyWithin(to, from, from + size);
    } else {
      let i = 0;
      for (; ((to | from) & 3) === 0 && i + 4 <= size; i += 4) {
        words[(to + i) >> 2] = words[(from + i) >> 2];
        shadowWords[(to + i) >> 2] = shadowWords[(from + i) >> 2];
      }
      for (; i < size; i++) {
        bytes[to + i] = bytes[from + i];
        shadow[to + i] = shadow[from + i];
      }
    }
    this.touch(to, size);
  }

  fill(address: number, size: number, byte: number, isInitialised: boolean): void {
    this.spendOnBytes(size);
    fillPlane(this.bytes, this.words, address, size, byte & 0xff);
    this.mark(address, size, isInitialised ? 0 : Mark.unset);
  }

  /** Changes the shadow alone. */
  mark(address: number, size: number, mark: number): void {
    fillPlane(this.shadow, this.shadowWords, address, size, mark);
    this.touch(address, size);
  }

  put(address: number, bytes: Uint8Array): void {
    this.bytes.set(bytes, address);
    this.mark(address, bytes.length, 0);
  }

  /** The same for a string of one character per byte, and a terminator. */
  putText(address: number, text: string): void {
    const { bytes } = this;
    for (let i = 0; i < text.length; i++) bytes[address + i] = text.charCodeAt(i);
    bytes[address + text.length] = 0;
    this.mark(address, text.length + 1, 0);
  }

  putWord(address: number, word: number): void {
    this.words[address >> 2] = word;
    this.shadowWords[address >> 2] = 0;
    this.data.dirty[address >> PAGE_BITS] = 1;
  }

  /** Writes a pointer, or a long. */
  putPair(address: number, low: number, high: number): void {
    this.putWord(address, low);
    this.putWord(address + 4, high);
  }

  isInitialised(address: number, size: number): boolean {
    // A pointer, which probes follow millions of times.
    if (size === 8 && (address & 3) === 0)
      return this.shadowWords[address >> 2] === 0 && this.shadowWords[(address >> 2) + 1] === 0;
    return isInitialised(this, address, size);
  }

  /** How many bytes come before the first that is `byte`, or `size` if none is. */
  lengthUntil(address: number, size: number, byte: number): number {
    return lengthUntil(this, address, size, byte);
  }

  /** The first mark among these bytes, or 0. */
  markAmong(address: number, size: number): number {
    return this.shadow.subarray(address, address + size).find(Boolean) ?? 0;
  }

  snapshot(): Snapshot {
    return { registers: this.registers.slice(), data: this.data.save(), table: this.table.save() };
  }

  restore({ registers, data, table }: Snapshot): void {
    this.registers.set(registers);
    this.data.restore(data);
    this.table.restore(table);
  }

  private ring(): void {
    if (this.spent > this.maxWork) throw new Halt({ status: "limit", of: "steps" });
    this.alarm[0] = this.maxWork;
    this.registers[Register.stop] = this.registers[Register.step];
  }

  private takeViews(): void {
    [this.words, this.shadowWords, this.stamps] = this.data.planes;
    [this.tableWords] = this.table.planes;
    this.bytes = viewAs(Uint8Array, this.words);
    this.shadow = viewAs(Uint8Array, this.shadowWords);
    this.work = viewAs(Float64Array, this.registers.subarray(Register.work, Register.work + 2));
  }
}
