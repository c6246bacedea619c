import { useMediaQuery, useWindowSize } from "@vueuse/core";
import { defineStore } from "pinia";
import { ref, watch } from "vue";

export const useAppearance = defineStore("appearance", () => {
  const isDark = useMediaQuery("(prefers-color-scheme: dark)");
  const { width } = useWindowSize();
  /** Changes whenever a token may have, for those who draw without CSS. */
  const revision = ref(0);

  watch(
    [isDark, width],
    () => {
      document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
      revision.value++;
    },
    { immediate: true },
  );

  return { revision };
});
