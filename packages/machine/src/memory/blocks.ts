import type { Memory } from "./memory";
import { Register } from "./registers";

/**
 * A block's id is its slot in the table and, above that, how often the slot has been reused.
 * So a stale pointer is caught, unless its slot was reused an exact multiple of 2,048 times.
 */
const SLOT_BITS = 20;
export const SLOT_COUNT = 1 << SLOT_BITS;
export const SLOT_MASK = SLOT_COUNT - 1;

/** The words of an entry. Those from `born` on are for heap blocks only. */
export const Field = {
  /** Inverted once the block is dead, so that one comparison checks both identity and life. */
  id: 0,
  start: 1,
  end: 2,
  writableEnd: 3,
  /** The number of its variable, or of the call that allocated it. */
  origin: 4,
  born: 5,
  serial: 6,
  freedBy: 7,
  died: 8,
  movedTo: 9,
  nextFree: 10,
} as const;
export const ENTRY_WORDS = 12;
export const TABLE_BYTES = SLOT_COUNT * ENTRY_WORDS * 4;

/** The table of every block that a pointer can belong to. It lives in memory, so it rewinds. */
export class Blocks {
  constructor(
    private readonly memory: Memory,
    /** Where the table starts, as an index into `Memory.words`. */
    readonly tableIndex: number,
  ) {
    // Slot 0 is the null pointer's: alive, and empty.
    memory.registers[Register.variableSlots] = 1;
  }

  get(block: number, field: number): number {
    return this.memory.words[this.tableIndex + (block & SLOT_MASK) * ENTRY_WORDS + field];
  }

  set(block: number, field: number, value: number): void {
    const index = this.tableIndex + (block & SLOT_MASK) * ENTRY_WORDS + field;
    this.memory.words[index] = value;
    this.memory.touch(index << 2, 4);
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

  isHeap(block: number): boolean {
    return (block & SLOT_MASK) >= SLOT_COUNT - this.memory.registers[Register.heapSlots];
  }

  get hasFreeSlot(): boolean {
    const { registers } = this.memory;
    return registers[Register.variableSlots] + registers[Register.heapSlots] < SLOT_COUNT;
  }

  /** Brings a slot to life, and returns the new block's id. */
  open(slot: number, start: number, size: number, origin: number): number {
    const previous = this.get(slot, Field.id);
    const block = previous === 0 ? slot : (~previous + SLOT_COUNT) & 0x7fffffff;
    const index = this.tableIndex + slot * ENTRY_WORDS;
    const { words } = this.memory;
    words[index + Field.id] = block;
    words[index + Field.start] = start;
    words[index + Field.end] = words[index + Field.writableEnd] = start + size;
    words[index + Field.origin] = origin;
    this.memory.touch(index << 2, ENTRY_WORDS * 4);
    return block;
  }

  close(slot: number): void {
    this.set(slot, Field.id, ~this.get(slot, Field.id));
  }

  pushVariable(start: number, size: number, origin: number): number {
    return this.open(this.memory.registers[Register.variableSlots]++, start, size, origin);
  }

  popVariables(count: number): void {
    for (let i = 0; i < count; i++) this.close(--this.memory.registers[Register.variableSlots]);
  }

  /** The ids of the heap blocks that the table knows, freed ones too. */
  *heapBlocks(): Generator<number> {
    const count = this.memory.registers[Register.heapSlots];
    for (let slot = SLOT_COUNT - 1; slot >= SLOT_COUNT - count; slot--) {
      const id = this.get(slot, Field.id);
      yield id < 0 ? ~id : id;
    }
  }
}
