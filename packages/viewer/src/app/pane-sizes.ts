import { useStorage } from "@vueuse/core";
import { computed, type WritableComputedRef } from "vue";

/**
 * The sizes of columns or of rows, in percent. `division` names one way to divide the page, and gives
 * its usual sizes. The browser remembers the user's own sizes for each name.
 */
export function usePaneSizes(
  tracks: string,
  division: () => readonly [name: string, usual: readonly number[]],
): WritableComputedRef<readonly number[]> {
  const options = { writeDefaults: false, onError(): void {} };
  const none: Record<string, readonly number[] | undefined> = {};
  const kept = useStorage(`mazestep.${tracks}`, none, undefined, options);
  return computed({
    get: () => kept.value[division()[0]] ?? division()[1],
    set: (sizes) => (kept.value = { ...kept.value, [division()[0]]: sizes }),
  });
}

export const asTracks = (sizes: readonly number[]): string =>
  sizes.map((size) => `minmax(0, ${size}fr)`).join(" ");
