import type { Block, Reader } from "@mazestep/recorder";

export function* heapOf(reader: Reader): Generator<Block> {
  for (const id of reader.heapBlocks()) {
    const block = reader.block(id);
    if (block) yield block;
  }
}

export const rootOfBlock = (block: Block): string => `#${block.heap?.serial}`;
