import { defineStore } from "pinia";
import { computed } from "vue";
import { usePlayback } from "../state/playback/store";
import { useMaterial } from "../state/project/material";
import { useAppearance } from "../state/view/appearance";
import { usePanes } from "../state/view/panes";
import type { PictureView } from "./contract";
import { useFigures } from "./figures/store";
import { pictureOf, PICTURES } from "./list";
import { useLineup } from "../state/project/lineup";

const SET_UP_BY_HAND: readonly string[] = PICTURES.filter(({ Actions }) => Actions).map(
  ({ kind }) => kind,
);

/** The tabs of the picture pane. The run's own picture comes first. */
export const useTabs = defineStore("tabs", () => {
  const [material, lineup, appearance] = [useMaterial(), useLineup(), useAppearance()];
  const [playback, panes, figures] = [usePlayback(), usePanes(), useFigures()];

  const leading = computed<PictureView | undefined>((before) => {
    const { scene, binding } = playback.run ?? {};
    const given = material.binding && lineup.ownProject.binding;
    // The tabs stay as they are while an edit does not compile, or the engine looks for a picture.
    return pictureOf(scene ?? given) ?? (binding === undefined ? before : undefined);
  });

  /** With no picture, a recursion is drawn as its call tree, and any other as its memory. */
  const isTreeFirst = computed<boolean>((before = false) =>
    playback.view
      ? playback.timelines.some(({ counts }) => counts === "calls" || counts === "moves")
      : before,
  );
  const hasPicture = computed(() => leading.value !== undefined || figures.exhibits.length > 0);
  /** The call tree has a pane of its own, except in Present or where the picture's memory needs the room. */
  const isTreeBeside = computed(
    () =>
      !appearance.isPresenting &&
      !appearance.isPictureAlone &&
      (leading.value ? !leading.value.Memory : hasPicture.value && isTreeFirst.value),
  );

  const pictureTabs = computed((): string[] => {
    const drawn = [...(leading.value ? [leading.value] : []), ...figures.exhibits];
    const first =
      drawn.length > 0 ? drawn.map(({ kind }) => kind) : isTreeFirst.value ? ["call-tree"] : [];
    const asked = SET_UP_BY_HAND.filter((kind) => kind === panes.chosen.picture);
    return [
      ...new Set([...first, "memory", ...(isTreeBeside.value ? [] : ["call-tree"]), ...asked]),
    ];
  });
  /** These get a tab only when the user asks for one. */
  const toSetUp = computed(() =>
    SET_UP_BY_HAND.filter((kind) => !pictureTabs.value.includes(kind)),
  );

  /** The figures, and the call tree of a recursion. */
  const drawnKinds = computed((): string[] => [
    ...figures.exhibits.map(({ kind }) => kind),
    ...(isTreeFirst.value ? ["call-tree"] : []),
  ]);

  const picture = panes.tabOf("picture", () => pictureTabs.value);
  return { leading, isTreeBeside, pictureTabs, toSetUp, drawnKinds, picture };
});
