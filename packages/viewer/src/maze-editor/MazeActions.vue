<script setup lang="ts">
import { formatMaze } from "@mazestep/core";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { download } from "../controls/download";
import DropMenu from "../controls/DropMenu.vue";
import { useProject } from "../project/store";
import { useAppearance } from "../style/appearance";
import { useMazeEditor } from "./store";

const { t } = useI18n();
const [project, editor, appearance] = [useProject(), useMazeEditor(), useAppearance()];

const ACTIONS = {
  draw: (): void => void (editor.wantsEditing = !editor.isEditing),
  generate: (): void => void (editor.dialog = { kind: "random" }),
  open: (): void => editor.preview(""),
  save(): void {
    if (project.maze)
      download(
        `${project.mazeName}-maze.txt`,
        new Blob([formatMaze(project.maze)], { type: "text/plain" }),
      );
  },
};
const items = computed(() =>
  (["draw", "generate", "open", "save"] as const)
    .slice(appearance.isPresenting ? 0 : 2)
    .map((value) => ({ value, label: t(`maze-editor.${value}`) })),
);
</script>

<template>
  <template v-if="project.maze">
    <!-- In Present, one control is all that fits beside the tabs. -->
    <button
      v-if="editor.isEditing || !appearance.isPresenting"
      class="quiet"
      :aria-pressed="editor.isEditing"
      @click="ACTIONS.draw"
    >
      {{ t(editor.isEditing ? "maze-editor.done" : "maze-editor.edit") }}
    </button>
    <button v-if="!appearance.isPresenting" class="quiet" @click="ACTIONS.generate">
      {{ t("maze-editor.random") }}
    </button>
    <DropMenu
      v-if="!editor.isEditing || !appearance.isPresenting"
      look="quiet"
      :label="t(appearance.isPresenting ? 'maze-editor.edit' : 'maze-editor.file')"
      :items="items"
      @choose="ACTIONS[$event]()"
    />
  </template>
</template>
