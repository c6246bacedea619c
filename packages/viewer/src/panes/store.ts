import { defineStore } from "pinia";
import { computed, ref, type WritableComputedRef } from "vue";
import { usePlayback } from "../playback/store";

export type PictureTab = "maze" | "memory" | "call-tree";
export type DataTab = "routes" | "values" | "history";

/** Which tab each pane shows. Until the user chooses, a maze leads, or else the memory. */
export const usePanes = defineStore("panes", () => {
  const playback = usePlayback();
  const hasMaze = computed(() => playback.run?.scene !== null || playback.run.missing !== null);

  function tab<Tab extends string>(withMaze: Tab, without: Tab): WritableComputedRef<Tab> {
    const chosen = ref<string | null>(null);
    return computed({
      get: () => (chosen.value as Tab | null) ?? (hasMaze.value ? withMaze : without),
      set: (value) => (chosen.value = value),
    });
  }

  return { picture: tab<PictureTab>("maze", "memory"), data: tab<DataTab>("routes", "values") };
});
