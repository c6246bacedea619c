<script setup lang="ts">
import { mazeName, MAZES } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../../../ui/controls/DropMenu.vue";
import type { MenuItem } from "../../../ui/controls/menu-item";
import { useMazeInput } from "../../../state/project/maze-input";
import { useProject } from "../../../state/project/store";
import { usePreferences } from "../../../state/view/preferences";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";
import { MAZE_ACTIONS, useMazeActions } from "./actions";

const LIST = "list";

const { t } = useI18n();
const [project, drawn] = [useProject(), useDrawnMazes()];
const [editor, mazeInput] = [useMazeEditor(), useMazeInput()];
const { inLanguage } = usePreferences();
const actions = useMazeActions();

const nameOf = (id: string): string =>
  drawn.list.find((each) => each.id === id)?.name ?? inLanguage(mazeName(id));

const items = computed((): MenuItem<string>[] => {
  const group = t("maze-editor.listTitle");
  return [
    ...MAZE_ACTIONS.map((value) => ({ value, label: t(`maze-editor.${value}`) })),
    ...MAZES.map(({ id, shows }) => ({
      value: id,
      label: nameOf(id) === id ? id : `${nameOf(id)} ${id}`,
      detail: inLanguage(shows),
      group: t("maze-editor.builtIn"),
    })),
    ...drawn.list.map(({ id, name, maze }) => ({
      value: id,
      label: name,
      detail: `${maze.rows} × ${maze.cols}`,
      group,
    })),
    ...(drawn.list.length > 0 ? [{ value: LIST, label: t("project.listMazes"), group }] : []),
  ];
});

function choose(value: string): void {
  const action = MAZE_ACTIONS.find((each) => each === value);
  if (action) actions[action]();
  else if (value === LIST) editor.dialog = { kind: "list" };
  else project.choose({ maze: value });
}
</script>

<template>
  <DropMenu
    v-if="mazeInput.name"
    :label="t('project.maze', { name: nameOf(mazeInput.name) })"
    :items="items"
    :chosen="mazeInput.name"
    @choose="choose"
  />
</template>
