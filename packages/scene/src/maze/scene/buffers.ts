import type { Cell } from "@mazestep/core";
import type { Bound } from "../memory/bound";
import type { Slots } from "../memory/slots";

/** A list's pointer and counter. */
export interface Holder {
  readonly variable: string;
  readonly items: string;
  readonly counter: string;
  readonly top: number;
  /** The number of the block that it points to. Null for a null pointer. */
  readonly block: number | null;
}

export interface Buffer {
  readonly block: number;
  readonly isFreed: boolean;
  readonly capacity: number;
  readonly firstSlot: number;
  /** Null where nothing was ever put. */
  readonly slots: readonly (Cell | null)[];
}

/** The frontier and the answer as the heap holds them: two blocks, or two pointers into one. */
export interface Buffers {
  readonly holders: readonly [frontier: Holder, answer: Holder];
  readonly blocks: readonly Buffer[];
}

/** Slots are read in pages of this many, round the frontier's top. */
const WINDOW = 48;

export function readBuffers({ pointing }: Bound): Buffers | null {
  if (!pointing) return null;
  const { frontier, answer } = pointing;
  const firstSlot = Math.max(0, (Math.ceil((frontier.endSlot / WINDOW) * 2) - 2) * (WINDOW / 2));
  const blocks = [frontier, answer].flatMap((list) => bufferOf(list, firstSlot) ?? []);
  const isShared = blocks.length === 2 && blocks[0].block === blocks[1].block;
  return {
    holders: [holderOf(frontier), holderOf(answer)],
    blocks: isShared ? [blocks[0]] : blocks,
  };
}

function holderOf(list: Slots): Holder {
  const { variable, items = "", end = "" } = list.binding;
  return {
    variable,
    items,
    counter: end,
    top: list.endSlot,
    block: list.block?.heap?.serial ?? null,
  };
}

function bufferOf(list: Slots, firstSlot: number): Buffer | null {
  const storage = list.storage();
  const { capacity } = storage;
  const { block, isDangling } = list;
  if (!block?.heap) return null;
  const length = Math.max(0, Math.min(WINDOW, capacity - firstSlot));
  const slots = Array.from({ length }, (_, i) => list.slot(firstSlot + i, storage));
  return { block: block.heap.serial, isFreed: isDangling, capacity, firstSlot, slots };
}
