import type { Extent, Memory } from "./memory";
import { PAGE_BITS } from "./pages";
import { Register } from "./registers";

/**
 * A block's id is its slot in the table and, above that, how often the slot has been reused.
 * So a stale pointer is caught, unless its slot was reused an exact multiple of 1,024 times.
 */
const SLOT_BITS = 21;
const SLOT_COUNT = 1 << SLOT_BITS;
export const SLOT_MASK = SLOT_COUNT - 1;

/** Variables and the heap take runs of slots in turn, so the table grows only at its end. */
const RUN = 256;
export const SLOTS_PER_KIND = SLOT_COUNT / 2;

/** The words of an entry. Those from `born` on are for heap blocks only. */
export const Field = {
  /** Inverted once the block is dead, so that one comparison checks both identity and life. */
  id: 0,
  start: 1,
  end: 2,
  writableEnd: 3,
  /** Only while it is dead. */
  nextFree: 3,
  /** The number of its variable or, inverted, of the call that allocated it. */
  origin: 4,
  born: 5,
  serial: 6,
  freedBy: 7,
  died: 8,
  movedTo: 9,
  /** Where the user's code waited while hidden code allocated or freed it: a pc, or 0. */
  allocatedVia: 10,
  freedVia: 11,
} as const;
export const ENTRY_WORDS = 12;
export const ENTRY_BYTES = 4 * ENTRY_WORDS;

export function variableSlot(n: number): number {
  return n + (n & -RUN);
}

export function heapSlot(n: number): number {
  return variableSlot(n) + RUN;
}

export function tableExtent(staticCount: number): Extent {
  return { first: variableSlot(staticCount + 8192) * ENTRY_BYTES, most: SLOT_COUNT * ENTRY_BYTES };
}

/** The table of every block that a pointer can belong to. It is part of each snapshot. */
export class Blocks {
  constructor(private readonly memory: Memory) {
    // Slot 0 is the null pointer's: alive, and empty.
    memory.registers[Register.variableSlots] = 1;
  }

  get(block: number, field: number): number {
    return this.memory.tableWords[(block & SLOT_MASK) * ENTRY_WORDS + field] ?? 0;
  }

  set(block: number, field: number, value: number): void {
    const index = (block & SLOT_MASK) * ENTRY_WORDS + field;
    this.memory.tableWords[index] = value;
    this.memory.table.dirty[index >> (PAGE_BITS - 2)] = 1;
  }

  isAlive(block: number): boolean {
    return block > 0 && this.get(block, Field.id) === block;
  }

  /** Whether the table still describes it, alive or dead. */
  isKnown(block: number): boolean {
    return this.isAlive(block) || (block > 0 && this.get(block, Field.id) === ~block);
  }

  /** Whether a block with this id has ever existed, as far as the table can tell. */
  isPlausible(block: number): boolean {
    return block > 0 && this.get(block, Field.id) !== 0;
  }

  /** Whether it came from `malloc` or its like. A variable-length array lies there too, but did not. */
  isHeap(block: number): boolean {
    return this.get(block, Field.origin) < 0;
  }

  /** Whether the user's own code allocated it, and not a container. */
  isUsersOwn(block: number): boolean {
    return this.isHeap(block) && this.get(block, Field.allocatedVia) === 0;
  }

  /** Brings a slot to life, and returns the new block's id. */
  open(slot: number, start: number, size: number, origin: number): number {
    const { tableWords, table } = this.memory;
    const index = slot * ENTRY_WORDS;
    if (index + ENTRY_WORDS > tableWords.length)
      this.memory.reserve("table", (slot + 1) * ENTRY_BYTES);
    const previous = tableWords[index + Field.id];
    const block = previous === 0 ? slot : (~previous + SLOT_COUNT) & 0x7fffffff;
    tableWords[index + Field.id] = block;
    tableWords[index + Field.start] = start;
    tableWords[index + Field.end] = tableWords[index + Field.writableEnd] = start + size;
    tableWords[index + Field.origin] = origin;
    table.dirty[index >> (PAGE_BITS - 2)] = 1;
    table.dirty[(index + Field.origin) >> (PAGE_BITS - 2)] = 1;
    return block;
  }

  close(slot: number): void {
    this.set(slot, Field.id, ~this.get(slot, Field.id));
  }

  pushVariable(start: number, size: number, origin: number): number {
    const slot = variableSlot(this.memory.registers[Register.variableSlots]++);
    return this.open(slot, start, size, origin);
  }

  popVariables(count: number): void {
    const { registers } = this.memory;
    for (let i = 0; i < count; i++) this.close(variableSlot(--registers[Register.variableSlots]));
  }

  /** The ids of the blocks that lie in the heap, freed ones too. */
  *inHeap(): Generator<number> {
    const count = this.memory.registers[Register.heapSlots];
    for (let n = 0; n < count; n++) {
      const id = this.get(heapSlot(n), Field.id);
      yield id < 0 ? ~id : id;
    }
  }
}
