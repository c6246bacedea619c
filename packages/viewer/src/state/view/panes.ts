import { defineStore } from "pinia";
import { computed, shallowRef, watch, type WritableComputedRef } from "vue";
import { useProject } from "../project/store";

/** The tabs that the user has chosen. */
export const usePanes = defineStore("panes", () => {
  const project = useProject();

  /** The keys are panes. A link may name a tab that does not exist, and that is ignored. */
  const chosen = shallowRef<Readonly<Record<string, string>>>({});
  watch(
    () => project.key,
    () => (chosen.value = {}),
    { flush: "sync" },
  );

  function choose(pane: string, tab: string): void {
    chosen.value = { ...chosen.value, [pane]: tab };
  }

  /** The tab that a pane shows. Until the user chooses, that is its first. */
  function tabOf<Tab extends string>(
    pane: string,
    tabs: () => readonly Tab[],
  ): WritableComputedRef<Tab> {
    return computed({
      get: () => tabs().find((each) => each === chosen.value[pane]) ?? tabs()[0],
      set: (tab) => choose(pane, tab),
    });
  }

  return {
    chosen,
    choose,
    tabOf,
    details: tabOf("details", () => ["output", "cases", "files", "findings"] as const),
  };
});
