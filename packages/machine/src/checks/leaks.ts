import { sizeOf, type Site } from "@mazestep/compiler";
import { addressIn, callerOf, topFrame } from "../frames";
import { ENTRY_BYTES, Field, SLOT_MASK } from "../memory/blocks";
import { STATICS_START } from "../memory/layout";
import type { Block, State } from "../state";

type Range = readonly [start: number, end: number];

/** The live heap blocks of the user's own that no chain of pointers reaches from a variable or `roots`. */
export function unreachableBlocks(
  state: State,
  framesAreAlive: boolean,
  roots: readonly Range[] = [],
): number[] {
  const { blocks, memory, layout } = state;
  const own = blocks.usersOwn().filter((block) => blocks.isAlive(block));
  if (own.length === 0) return [];

  const isReached = new Uint8Array(memory.table.bytes / ENTRY_BYTES + 1);
  const ranges: Range[] = [[STATICS_START, layout.lowHeapStart], ...roots];
  for (let frame = framesAreAlive ? topFrame(state) : null; frame; frame = callerOf(state, frame)) {
    for (const local of [...frame.code.parameters, ...frame.code.locals]) {
      const start = addressIn(state, frame, local);
      if (local.name !== null) ranges.push([start, start + sizeOf(local.type)]);
    }
  }
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    for (let index = range[0] >> 2; index + 2 <= range[1] >> 2; index += 2) {
      const block = memory.words[index + 1];
      const isNew = block > 0 && isReached[block & SLOT_MASK] === 0 && blocks.isAlive(block);
      if (isNew && layout.isInHeap(blocks.get(block, Field.start))) {
        isReached[block & SLOT_MASK] = 1;
        ranges.push([blocks.get(block, Field.start), blocks.get(block, Field.end)]);
      }
    }
  }
  return own.filter((block) => !isReached[block & SLOT_MASK]);
}

/** One finding per place of allocation, at the first block that was lost from there. */
export function reportLeaks(state: State, framesAreAlive: boolean): void {
  if (!state.reporter.isFresh) return;
  const leaks = new Map<Site, { blocks: number; bytes: number; step: number }>();
  for (const id of unreachableBlocks(state, framesAreAlive)) {
    const block: Block | null = state.describe(id);
    if (!block?.heap) continue;
    const { at } = block.heap.allocated;
    const leak = leaks.get(at) ?? { blocks: 0, bytes: 0, step: Infinity };
    leaks.set(at, {
      blocks: leak.blocks + 1,
      bytes: leak.bytes + block.size,
      step: Math.min(leak.step, block.heap.allocated.step),
    });
  }
  for (const [at, { blocks, bytes, step }] of leaks) {
    state.reporter.findings.push({
      kind: "leak",
      blocks,
      bytes,
      severity: "warning",
      at,
      step,
    });
  }
}
