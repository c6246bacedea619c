import { useMediaQuery, useWindowSize } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";

/** Three panes side by side need this many pixels across, and this many down. */
const ROOMY = { width: 860, height: 520 };

export const useAppearance = defineStore("appearance", () => {
  const isDark = useMediaQuery("(prefers-color-scheme: dark)");
  const { width, height } = useWindowSize();
  const isPresenting = ref(false);
  /** In an iframe of a course page, where there is nothing else to choose. */
  const isEmbedded = ref(false);
  /** Only the picture is on show, with the buttons that step. */
  const isPictureAlone = ref(false);
  /** On a phone, an upright tablet or a small iframe. */
  const isCompact = computed(() => width.value < ROOMY.width || height.value < ROOMY.height);
  /** There is room for few panes: the type is large, or the screen is small. */
  const isSpare = computed(() => isPresenting.value || isCompact.value);
  /** Changes whenever a token may have, for those who draw without CSS. */
  const revision = ref(0);

  watch(
    [isDark, width, height, isPresenting],
    () => {
      const root = document.documentElement;
      root.dataset.theme = isDark.value ? "dark" : "light";
      root.toggleAttribute("data-presenting", isPresenting.value);
      root.toggleAttribute("data-compact", isCompact.value);
      revision.value++;
    },
    { immediate: true },
  );

  return { revision, isPresenting, isEmbedded, isPictureAlone, isCompact, isSpare };
});
