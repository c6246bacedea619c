import { HEAP_BYTES } from "../limits";
import { Field, HEAP_SLOTS, SLOT_MASK, type Blocks } from "./blocks";
import { LOW_HEAP_BYTES, type Layout, type Pointer } from "./layout";
import type { Memory } from "./memory";
import { Register } from "./registers";
import { Work } from "./work";

/** Freed blocks are left alone until this much of their size waits, so findings can name them. */
const QUARANTINE_BYTES = 1 << 16;

/** Capacities run 16, 32, 48, 64, 96, 128, 192…, so at most a third of a large block is waste. */
function capacityOf(sizeClass: number): number {
  if (sizeClass === 0) return 16;
  return (sizeClass % 2 === 1 ? 32 : 48) << ((sizeClass - 1) >> 1);
}

function sizeClassOf(size: number): number {
  let sizeClass = 0;
  while (capacityOf(sizeClass) < size) sizeClass++;
  return sizeClass;
}

/** The allocator. A stretch of the heap keeps its size for good, and waits in a queue when freed. */
export class Heap {
  constructor(
    private readonly memory: Memory,
    private readonly blocks: Blocks,
    private readonly layout: Layout,
  ) {}

  /** The bytes are left as they were. Null if there is no room. */
  allocate(size: number, origin: number): Pointer | null {
    if (size > HEAP_BYTES) return null;
    this.memory.spend(Work.allocation);
    const sizeClass = sizeClassOf(size);
    const { blocks } = this;
    const { registers } = this.memory;
    const capacity = capacityOf(sizeClass);
    const queue = Register.freeQueues + 3 * sizeClass;
    const waiting = blocks.lengthOf(queue);
    const wantsFresh = (waiting - 1) * capacity < QUARANTINE_BYTES && blocks.hasSlot(HEAP_SLOTS);

    let address = wantsFresh ? this.takeStretch(capacity) : null;
    let slot: number;
    if (address !== null) {
      slot = blocks.takeSlot(HEAP_SLOTS);
    } else {
      if (waiting === 0) return null;
      slot = blocks.dequeue(queue);
      address = blocks.get(slot, Field.start);
      if (blocks.isSpent(slot)) slot = blocks.retire(slot, HEAP_SLOTS);
    }
    const block = blocks.open(slot, address, size, origin);
    blocks.set(block, Field.born, registers[Register.step]);
    return { address, block };
  }

  release(block: number): void {
    const { blocks } = this;
    const { registers } = this.memory;
    const slot = block & SLOT_MASK;
    blocks.close(slot);
    blocks.set(slot, Field.died, registers[Register.step]);

    const size = blocks.get(slot, Field.end) - blocks.get(slot, Field.start);
    blocks.enqueue(Register.freeQueues + 3 * sizeClassOf(size), slot);
  }

  /** Bytes that nothing has used yet, and that are never given back. Null if there is no room. */
  takeStretch(size: number): number | null {
    const { registers } = this.memory;
    if (registers[Register.lowHeapUsed] + size <= LOW_HEAP_BYTES) {
      return this.layout.lowHeapStart + (registers[Register.lowHeapUsed] += size) - size;
    }
    if (registers[Register.highHeapUsed] + size > HEAP_BYTES) return null;
    const end = this.layout.highHeapStart + (registers[Register.highHeapUsed] += size);
    this.memory.reserve("data", end);
    return end - size;
  }
}
