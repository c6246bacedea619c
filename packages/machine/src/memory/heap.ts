import { HEAP_BYTES } from "../limits";
import { Field, HEAP_SLOTS, SLOT_MASK, type Blocks } from "./blocks";
import { LOW_HEAP_BYTES, type Layout, type Pointer } from "./layout";
import type { Memory } from "./memory";
import { Register } from "./registers";
import { Work } from "./work";

/** Freed blocks are left alone until this much of their size waits, so findings can name them. */
export const QUARANTINE_BYTES = 1 << 16;

/** Capacities run 16, 32, 48, 64, 96, 128, 192…, so at most a third of a large block is waste. */
function capacityOf(sizeClass: number): number {
  if (sizeClass === 0) return 16;
  return (sizeClass % 2 === 1 ? 32 : 48) << ((sizeClass - 1) >> 1);
}

function sizeClassOf(size: number): number {
  if (size <= 32) return size <= 16 ? 0 : 1;
  const bits = 31 - Math.clz32(size - 1);
  return 2 * (bits - 4) + (((size - 1) >> (bits - 1)) & 1);
}

const CLASS_COUNT = sizeClassOf(HEAP_BYTES) + 1;

const queueOf = (sizeClass: number): number => Register.freeQueues + 3 * sizeClass;

/** The place of a freed block. */
interface Stretch {
  readonly slot: number;
  readonly start: number;
  readonly end: number;
}

/** The allocator. A freed stretch waits in the queue of its size, until the heap is full. */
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
    const queue = queueOf(sizeClass);
    const waiting = blocks.lengthOf(queue);
    const wantsFresh = (waiting - 1) * capacity < QUARANTINE_BYTES && blocks.hasSlot(HEAP_SLOTS);

    let address = wantsFresh ? this.takeStretch(capacity) : null;
    if (address === null && wantsFresh && waiting === 0) address = this.join(capacity, origin);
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
    blocks.enqueue(queueOf(sizeClassOf(size)), slot);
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

  /** Makes one stretch of freed ones that lie side by side. Null if no such run is long enough. */
  private join(size: number, origin: number): number | null {
    const { blocks, memory } = this;
    const { highHeapStart } = this.layout;
    const used = highHeapStart + memory.registers[Register.highHeapUsed];
    const limit = highHeapStart + HEAP_BYTES;
    let free = limit - used;
    for (let i = 0; i < CLASS_COUNT; i++) free += capacityOf(i) * blocks.lengthOf(queueOf(i));
    if (free < size) return null;

    const stretches = this.freedStretches().filter(({ start }) => start >= highHeapStart);
    stretches.push({ slot: 0, start: used, end: limit });
    let first = 0;
    const last = stretches.findIndex(({ start, end }, i) => {
      if (i > 0 && stretches[i - 1].end !== start) first = i;
      return end - stretches[first].start >= size;
    });
    if (last < 0) return null;

    const [{ start }, { end }] = [stretches[first], stretches[last]];
    this.withdraw(new Set(stretches.slice(first, last + 1).map(({ slot }) => slot)));
    if (stretches[last].slot !== 0) {
      this.share(start + size, end, origin);
    } else {
      memory.registers[Register.highHeapUsed] = start + size - highHeapStart;
      memory.reserve("data", start + size);
    }
    return start;
  }

  /** In the order of their addresses. */
  private freedStretches(): Stretch[] {
    const { blocks } = this;
    const stretches: Stretch[] = [];
    for (let sizeClass = 0; sizeClass < CLASS_COUNT; sizeClass++) {
      for (const slot of blocks.queued(queueOf(sizeClass))) {
        const start = blocks.get(slot, Field.start);
        stretches.push({ slot, start, end: start + capacityOf(sizeClass) });
      }
    }
    this.memory.spend(Work.allocation * stretches.length);
    return stretches.sort((one, other) => one.start - other.start);
  }

  /** The slots are retired, so they still describe their blocks to a stale pointer. */
  private withdraw(slots: ReadonlySet<number>): void {
    const { blocks } = this;
    for (let sizeClass = 0; sizeClass < CLASS_COUNT; sizeClass++) {
      const queue = queueOf(sizeClass);
      for (let left = blocks.lengthOf(queue); left > 0; left--) {
        const slot = blocks.dequeue(queue);
        blocks.enqueue(slots.has(slot) ? HEAP_SLOTS.retired : queue, slot);
      }
    }
  }

  /** Puts what is left over in the queues, as freed blocks that nobody has had. */
  private share(from: number, end: number, origin: number): void {
    const { blocks } = this;
    for (let start = from, sizeClass = CLASS_COUNT - 1; sizeClass >= 0; sizeClass--) {
      const capacity = capacityOf(sizeClass);
      // One slot must be left for the block that is being allocated.
      if (capacity > end - start || !blocks.hasSlot(HEAP_SLOTS, 2)) continue;
      const block = blocks.open(blocks.takeSlot(HEAP_SLOTS), start, capacity, origin);
      blocks.set(block, Field.serial, 0);
      this.release(block);
      start += capacity;
    }
  }
}
