import { defineStore } from "pinia";
import { computed } from "vue";
import { usePlayback } from "../state/playback/store";
import { useMaterial } from "../state/project/material";
import { usePanes } from "../state/view/panes";
import type { PictureView } from "./contract";
import { pictureOf, PICTURES } from "./list";
import { useLineup } from "../state/project/lineup";

/** The tabs of the picture pane and the data pane. The run's own picture comes first in both. */
export const useTabs = defineStore("tabs", () => {
  const [material, lineup] = [useMaterial(), useLineup()];
  const [playback, panes] = [usePlayback(), usePanes()];

  const leading = computed<PictureView | undefined>((before) => {
    const { scene, binding } = playback.run ?? {};
    const given = material.binding && lineup.ownProject.binding;
    // The tabs stay as they are while an edit does not compile, or the engine looks for a picture.
    return pictureOf(scene ?? given) ?? (binding === undefined ? before : undefined);
  });

  const pictureTabs = computed((): string[] => {
    const first = leading.value ? [leading.value.kind] : [];
    const offered = PICTURES.filter(({ Actions }) => Actions).map(({ kind }) => kind);
    return [...new Set([...first, "memory", "call-tree", ...offered])];
  });
  const dataTabs = computed((): string[] => {
    const own = leading.value?.data;
    return [...(own ? [own.tab] : []), "values", "history"];
  });

  const picture = panes.tabOf("picture", () => pictureTabs.value);
  const data = panes.tabOf("data", () => dataTabs.value);
  const showsPictureData = computed(() => data.value === leading.value?.data?.tab);
  return { leading, pictureTabs, dataTabs, picture, data, showsPictureData };
});
