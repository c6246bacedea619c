import { Bound } from "../listeners";
import { Field, SLOT_MASK } from "../memory/blocks";
import { Mark } from "../memory/marks";
import { comparingWork, scanningWork, Work } from "../memory/work";
import type { Library } from "./library";

/** By library function: the shortcut that generated code tries first. */
export const SHORTCUTS: Readonly<Record<string, keyof ReturnType<typeof shortcutsOf>>> = {
  abs: "quickAbs",
  memcpy: "quickCopy",
  memmove: "quickCopy",
  memcmp: "quickCompare",
};

/** A longer range gains nothing by a shortcut. */
const MOST_BYTES = 256;

/** Takes where the result belongs, then both halves of each argument. False if it did nothing. */
type Shortcut = (result: number, ...halves: number[]) => boolean;

/**
 * Most calls of these small functions have nothing to report, and carrying their arguments costs
 * more than their work. A shortcut leaves the machine exactly as the function itself would.
 */
export function shortcutsOf({
  state: { memory, blocks },
  sharedBuffers,
  audience,
}: Library): Record<"quickAbs" | "quickCopy" | "quickCompare", Shortcut> {
  const { bytes, shadow, work, alarm } = memory;
  const { suspects } = sharedBuffers;
  const isShort = (size: number, high: number): boolean =>
    high === 0 && size > 0 && size <= MOST_BYTES && work[0] + MOST_BYTES < alarm[0];
  const isVacant = (address: number): boolean => (shadow[address] - 1) >>> 0 < Mark.lastVacant;

  return {
    quickAbs(result, value) {
      const absolute = Math.abs(value) | 0;
      memory.putPair(result, absolute, absolute >> 31);
      return true;
    },

    quickCopy(result, to, toBlock, from, fromBlock, size, high) {
      if (!isShort(size, high) || size > blocks.roomAt(from, fromBlock, Field.end)) return false;
      if (size > blocks.roomAt(to, toBlock, Field.writableEnd)) return false;
      if (isVacant(from) || isVacant(to) || suspects[toBlock & SLOT_MASK]) return false;
      work[0] += Work.access;
      memory.copy(to, from, size);
      memory.stamp(to, size);
      if (audience.bounds[Bound.any]) audience.listener.wrote(to, size);
      memory.putPair(result, to, toBlock);
      return true;
    },

    quickCompare(result, left, leftBlock, right, rightBlock, size, high) {
      if (!isShort(size, high) || size > blocks.roomAt(left, leftBlock, Field.end)) return false;
      if (size > blocks.roomAt(right, rightBlock, Field.end)) return false;
      let delta = 0;
      let compared = 0;
      for (let i = 0; i < size; i++) {
        if (shadow[left + i] | shadow[right + i]) return false;
        if (delta !== 0) continue;
        delta = bytes[left + i] - bytes[right + i];
        compared++;
      }
      work[0] += 2 * scanningWork(size) + comparingWork(compared);
      memory.putPair(result, delta, delta >> 31);
      return true;
    },
  };
}
