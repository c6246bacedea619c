<script setup lang="ts">
import { mazeName, MAZES } from "@mazestep/lessons";
import { computed } from "vue";
import { t } from "../../../ui/translate";
import DropMenu from "../../../ui/controls/DropMenu.vue";
import type { MenuItem } from "../../../ui/controls/menu-item";
import { useMazeInput } from "../../../state/project/maze-input";
import { useProject } from "../../../state/project/store";
import { usePreferences } from "../../../state/view/preferences";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";
import { useMazeActions } from "./actions";

const [project, drawn] = [useProject(), useDrawnMazes()];
const [editor, mazeInput] = [useMazeEditor(), useMazeInput()];
const { inLanguage } = usePreferences();
const actions = useMazeActions();

const nameOf = (id: string): string =>
  drawn.list.find((each) => each.id === id)?.name ?? inLanguage(mazeName(id));

const items = computed((): MenuItem[] => {
  const group = t("maze-editor.listTitle");
  const choosing = (maze: string): Pick<MenuItem, "isChosen" | "run"> => ({
    isChosen: maze === mazeInput.name,
    run: () => project.choose({ maze }),
  });
  const list = {
    label: t("maze-editor.listMazes"),
    group,
    run: () => (editor.dialog = { kind: "list" }),
  };
  return [
    ...actions.value,
    ...MAZES.map(({ id, shows }) => ({
      label: nameOf(id) === id ? id : `${nameOf(id)} ${id}`,
      detail: inLanguage(shows),
      group: t("maze-editor.builtIn"),
      ...choosing(id),
    })),
    ...drawn.list.map(({ id, name, maze }) => ({
      label: name,
      detail: `${maze.rows} × ${maze.cols}`,
      group,
      ...choosing(id),
    })),
    ...(drawn.list.length > 0 ? [list] : []),
  ];
});
</script>

<template>
  <DropMenu
    v-if="mazeInput.name"
    :label="t('maze-editor.menu', { name: nameOf(mazeInput.name) })"
    :items="items"
  />
</template>
