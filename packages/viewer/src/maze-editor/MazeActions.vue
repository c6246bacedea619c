<script setup lang="ts">
import { formatMaze } from "@mazestep/core";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { download } from "../controls/download";
import DropMenu from "../controls/DropMenu.vue";
import { useProject } from "../project/store";
import { useMazeEditor } from "./store";

const { t } = useI18n();
const project = useProject();
const editor = useMazeEditor();

const ACTIONS = {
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
  (["open", "save"] as const).map((value) => ({ value, label: t(`maze-editor.${value}`) })),
);
</script>

<template>
  <template v-if="project.maze">
    <button
      class="quiet"
      :aria-pressed="editor.isEditing"
      @click="editor.wantsEditing = !editor.isEditing"
    >
      {{ t(editor.isEditing ? "maze-editor.done" : "maze-editor.edit") }}
    </button>
    <button class="quiet" @click="editor.dialog = { kind: 'random' }">
      {{ t("maze-editor.random") }}
    </button>
    <DropMenu
      look="quiet"
      :label="t('maze-editor.file')"
      :items="items"
      @choose="ACTIONS[$event]()"
    />
  </template>
</template>
