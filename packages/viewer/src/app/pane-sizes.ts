import { useStorage } from "@vueuse/core";
import { computed, type Ref, type WritableComputedRef } from "vue";

/**
 * The sizes of the columns or of the rows, in percent. `usual` has them for each way to divide the
 * page. The browser remembers the user's own sizes, also for each division.
 */
export function usePaneSizes<Division extends string>(
  tracks: "columns" | "rows",
  usual: Readonly<Record<Division, readonly number[]>>,
  division: Readonly<Ref<Division>>,
): WritableComputedRef<readonly number[]> {
  const options = { writeDefaults: false, mergeDefaults: true, onError(): void {} };
  const kept = useStorage(`mazestep.${tracks}`, { ...usual }, undefined, options);
  return computed({
    get: () => kept.value[division.value],
    set: (sizes) => (kept.value = { ...kept.value, [division.value]: sizes }),
  });
}
