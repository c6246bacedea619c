import type { Extent, Memory } from "./memory";
import { PAGE_BITS } from "./pages";
import { Register } from "./registers";

/**
 * A block's id is its slot in the table and, above that, how often the slot has been reused.
 * A slot that has used up its ids is retired, so a stale pointer never fits a later block.
 */
const SLOT_BITS = 21;
export const SLOT_COUNT = 1 << SLOT_BITS;
export const SLOT_MASK = SLOT_COUNT - 1;

/** Variables and the heap take runs of slots in turn, so the table grows only at its end. */
export const RUN = 256;
export const SLOTS_PER_KIND = SLOT_COUNT / 2;

/** An id from here on is the last that its slot can give. */
export const LAST_IDS = (2 ** 31 - SLOT_COUNT) | 0;

/** The three registers of a queue of dead slots. */
export const Queue = { first: 0, last: 1, length: 2 } as const;

/** The words of an entry. Those from `born` to `freedVia` are for heap blocks only. */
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
  /** Variables' slots form a chain, in the order of the stack. `above` is 0 at its end. */
  below: 5,
  above: 6,
  /** For the block of a function that is pointed to: its index. */
  function: 7,
} as const;
export const ENTRY_WORDS = 12;
export const ENTRY_BYTES = 4 * ENTRY_WORDS;

export function variableSlot(n: number): number {
  return n + (n & -RUN);
}

function heapSlot(n: number): number {
  return variableSlot(n) + RUN;
}

export function tableExtent(staticCount: number): Extent {
  const slots = 2 ** Math.ceil(Math.log2(variableSlot(staticCount + 4096)));
  return { first: slots * ENTRY_BYTES, most: SLOT_COUNT * ENTRY_BYTES };
}

/** Where the slots of one kind come from. `taken` and `retired` are registers. */
interface Supply {
  readonly taken: number;
  readonly retired: number;
  readonly nth: (n: number) => number;
}

const VARIABLE_SLOTS: Supply = {
  taken: Register.variableSlots,
  retired: Register.retiredVariableSlots,
  nth: variableSlot,
};

export const HEAP_SLOTS: Supply = {
  taken: Register.heapSlots,
  retired: Register.retiredHeapSlots,
  nth: heapSlot,
};

/** The table of every block that a pointer can belong to. It is part of each snapshot. */
export class Blocks {
  constructor(private readonly memory: Memory) {
    // Slot 0 is the null pointer's: alive, and empty.
    memory.registers[Register.variableSlots] = 1;
  }

  /** Leads any id into the table. A made-up one then finds another id there. */
  get slotMask(): number {
    return this.memory.table.bytes / ENTRY_BYTES - 1;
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

  /** How many bytes of a live block lie from an address up to the field `end`. Otherwise 0. */
  roomAt(address: number, block: number, end: number): number {
    const { tableWords } = this.memory;
    const index = (block & SLOT_MASK) * ENTRY_WORDS;
    const isWithin =
      block > 0 &&
      tableWords[index + Field.id] === block &&
      address >= tableWords[index + Field.start];
    return isWithin ? Math.max(0, tableWords[index + end] - address) : 0;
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
    return this.isHeap(block) && this.get(block, Field.serial) !== 0;
  }

  /** Brings a slot to life, and returns the new block's id. */
  open(slot: number, start: number, size: number, origin: number): number {
    const { tableWords, table } = this.memory;
    const index = slot * ENTRY_WORDS;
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

  /** Gives the new block's id, or 0 if there is no slot for it. */
  pushVariable(start: number, size: number, origin: number): number {
    const { registers, tableWords } = this.memory;
    const top = registers[Register.topVariable];
    let slot = tableWords[top * ENTRY_WORDS + Field.above];
    if (slot === 0 || this.isSpent(slot)) slot = this.renewAbove(top);
    if (slot === 0) return 0;
    registers[Register.topVariable] = slot;
    return this.open(slot, start, size, origin);
  }

  popVariables(count: number): void {
    const { registers, tableWords } = this.memory;
    let slot = registers[Register.topVariable];
    for (let i = 0; i < count; i++) {
      this.close(slot);
      slot = tableWords[slot * ENTRY_WORDS + Field.below];
    }
    registers[Register.topVariable] = slot;
  }

  /** Whether a dead slot has used up its ids. */
  isSpent(slot: number): boolean {
    return ~this.memory.tableWords[slot * ENTRY_WORDS + Field.id] >= LAST_IDS;
  }

  hasSlot({ taken, retired }: Supply, count: number = 1): boolean {
    return SLOTS_PER_KIND - this.memory.registers[taken] + this.lengthOf(retired) >= count;
  }

  /** A retired slot comes back only once the table is full, which takes a billion blocks. */
  takeSlot({ taken, retired, nth }: Supply): number {
    const { registers } = this.memory;
    if (registers[taken] === SLOTS_PER_KIND) return this.dequeue(retired);
    const slot = nth(registers[taken]++);
    this.memory.reserve("table", (slot + 1) * ENTRY_BYTES);
    return slot;
  }

  /** Gives another slot in place of a spent one. */
  retire(slot: number, supply: Supply): number {
    this.enqueue(supply.retired, slot);
    return this.takeSlot(supply);
  }

  lengthOf(queue: number): number {
    return this.memory.registers[queue + Queue.length];
  }

  enqueue(queue: number, slot: number): void {
    const { registers } = this.memory;
    if (registers[queue + Queue.length]++ === 0) registers[queue + Queue.first] = slot;
    else this.set(registers[queue + Queue.last], Field.nextFree, slot);
    registers[queue + Queue.last] = slot;
  }

  dequeue(queue: number): number {
    const { registers } = this.memory;
    const slot = registers[queue + Queue.first];
    registers[queue + Queue.first] = this.get(slot, Field.nextFree);
    registers[queue + Queue.length]--;
    return slot;
  }

  *queued(queue: number): Generator<number> {
    let slot = this.memory.registers[queue + Queue.first];
    for (let left = this.lengthOf(queue); left > 0; left--, slot = this.get(slot, Field.nextFree))
      yield slot;
  }

  /** The ids of the blocks that the user's own code allocated, freed ones too. */
  usersOwn(): number[] {
    const { registers, tableWords } = this.memory;
    const ids: number[] = [];
    for (let n = 0; n < registers[Register.heapSlots]; n++) {
      const index = heapSlot(n) * ENTRY_WORDS;
      const id = tableWords[index + Field.id];
      if (tableWords[index + Field.origin] < 0 && tableWords[index + Field.serial] !== 0)
        ids.push(id < 0 ? ~id : id);
    }
    return ids;
  }

  /** The live heap block that an address lies in, or 0. */
  liveAt(address: number): number {
    const count = this.memory.registers[Register.heapSlots];
    // A slot keeps its stretch, and stretches are taken in order, so halving nearly always finds it.
    let [low, high] = [0, count - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.get(heapSlot(middle), Field.start) <= address) low = middle;
      else high = middle - 1;
    }
    let id = this.liveOver(heapSlot(low), address);
    for (let n = 0; id === 0 && n < count; n++) id = this.liveOver(heapSlot(n), address);
    return id;
  }

  /** The slot's block, if it is alive and the address lies in it. Otherwise 0. */
  private liveOver(slot: number, address: number): number {
    const isWithin = address >= this.get(slot, Field.start) && address < this.get(slot, Field.end);
    return isWithin ? Math.max(0, this.get(slot, Field.id)) : 0;
  }

  /** Puts a new slot in the chain, at its end or in place of a spent one. 0 if there is none. */
  private renewAbove(top: number): number {
    const spent = this.get(top, Field.above);
    if (spent === 0 && !this.hasSlot(VARIABLE_SLOTS)) return 0;
    const above = spent && this.get(spent, Field.above);
    const slot = spent ? this.retire(spent, VARIABLE_SLOTS) : this.takeSlot(VARIABLE_SLOTS);
    this.set(top, Field.above, slot);
    this.set(slot, Field.below, top);
    this.set(slot, Field.above, above);
    if (above !== 0) this.set(above, Field.below, slot);
    return slot;
  }
}
