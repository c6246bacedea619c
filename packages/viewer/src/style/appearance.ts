import { useMediaQuery, useWindowSize } from "@vueuse/core";
import { defineStore } from "pinia";
import { ref, watch } from "vue";

export const useAppearance = defineStore("appearance", () => {
  const isDark = useMediaQuery("(prefers-color-scheme: dark)");
  const { width } = useWindowSize();
  const isPresenting = ref(false);
  /** Changes whenever a token may have, for those who draw without CSS. */
  const revision = ref(0);

  watch(
    [isDark, width, isPresenting],
    () => {
      document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
      document.documentElement.toggleAttribute("data-presenting", isPresenting.value);
      revision.value++;
    },
    { immediate: true },
  );

  return { revision, isPresenting };
});
