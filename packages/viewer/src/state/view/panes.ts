import { defineStore } from "pinia";
import { computed, shallowRef, watch, type WritableComputedRef } from "vue";
import { usePlayback } from "../playback/store";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";

export type PictureTab = "maze" | "memory" | "call-tree";
export type DataTab = "routes" | "values" | "history";

/** Which tab each pane shows. Until the user chooses, a maze leads, or else the memory. */
export const usePanes = defineStore("panes", () => {
  const [project, playback, material] = [useProject(), usePlayback(), useMaterial()];
  // The tabs stay as they are while an edit does not compile, or the engine looks for its maze.
  const hasMaze = computed((had?: boolean): boolean => {
    const { scene, binding } = playback.run ?? {};
    return Boolean(material.binding ?? scene ?? (binding === undefined && had));
  });

  // The maze's tab stays, last, since that is where the user says that there is one after all.
  const pictureTabs = computed((): PictureTab[] =>
    hasMaze.value ? ["maze", "memory", "call-tree"] : ["memory", "call-tree", "maze"],
  );
  const dataTabs = computed((): DataTab[] =>
    hasMaze.value ? ["routes", "values", "history"] : ["values", "history"],
  );

  /** By pane. It may come from a link, so a tab that is not known is passed over. */
  const chosen = shallowRef<Readonly<Record<string, string>>>({});
  watch(
    () => project.key,
    () => (chosen.value = {}),
    { flush: "sync" },
  );

  function tabOf<Tab extends string>(
    pane: string,
    tabs: () => readonly Tab[],
  ): WritableComputedRef<Tab> {
    return computed({
      get: () => tabs().find((each) => each === chosen.value[pane]) ?? tabs()[0],
      set: (tab) => (chosen.value = { ...chosen.value, [pane]: tab }),
    });
  }

  return {
    chosen,
    pictureTabs,
    dataTabs,
    picture: tabOf("picture", () => pictureTabs.value),
    data: tabOf("data", () => dataTabs.value),
    details: tabOf("details", () => ["output", "files", "findings"] as const),
  };
});
