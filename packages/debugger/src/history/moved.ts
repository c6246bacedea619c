import type { Block } from "@mazestep/recorder";
import type { Run } from "../run/run";

/** Where `realloc` moved these bytes from. */
export function movedFrom({ recording }: Run, block: Block, address: number): number | null {
  const offset = address - block.start;
  const old = recording
    .read(block.heap?.allocated.step ?? 0, (reader) => reader.heapBlocks())
    .find(({ heap, size }) => heap?.movedTo === block.id && offset < size);
  return old ? old.start + offset : null;
}
