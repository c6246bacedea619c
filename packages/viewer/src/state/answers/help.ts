import { defineStore } from "pinia";
import { ref, watch } from "vue";
import { useProject } from "../project/store";
import { usePanes } from "../view/panes";

type Pane = "why" | "hint";

/** The column that helps with a wrong answer. It holds Why? and the hint. */
export const useHelp = defineStore("help", () => {
  const [project, panes] = [useProject(), usePanes()];
  const isOpen = ref(false);
  /** What was last asked for, which a small screen then shows. It is a new object each time. */
  const wanted = ref<{ pane: Pane | "output" } | null>(null);

  function show(pane: Pane): void {
    isOpen.value = true;
    wanted.value = { pane };
  }

  function showCases(): void {
    panes.details = "cases";
    wanted.value = { pane: "output" };
  }

  watch(
    () => project.key,
    () => (isOpen.value = false),
  );

  return { isOpen, wanted, show, showCases };
});
