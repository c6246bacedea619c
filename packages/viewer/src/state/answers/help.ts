import { defineStore } from "pinia";
import { ref, watch } from "vue";
import { useProject } from "../project/store";

type Pane = "why" | "hint" | "output";

/** The column that helps with a wrong answer. It holds Why? and the hint. */
export const useHelp = defineStore("help", () => {
  const project = useProject();
  const isOpen = ref(false);
  /** What was last asked for, which a small screen then shows. It is a new object each time. */
  const wanted = ref<{ pane: Pane } | null>(null);

  function show(pane: Pane): void {
    isOpen.value ||= pane !== "output";
    wanted.value = { pane };
  }

  watch(
    () => project.key,
    () => (isOpen.value = false),
  );

  return { isOpen, wanted, show };
});
