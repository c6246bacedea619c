<script setup lang="ts">
import { MAX_SIDE, MIN_SIDE, resize, type Maze } from "@mazestep/core";
import { onKeyStroke } from "@vueuse/core";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import NumberField from "../controls/NumberField.vue";
import SegmentedChoice from "../controls/SegmentedChoice.vue";
import { isInTextField } from "../controls/text-field";
import { TOOLS, useMazeEditor } from "./store";
import ToolStrip from "./ToolStrip.vue";

defineProps<{ maze: Maze }>();
const { t } = useI18n();
const editor = useMazeEditor();
const tools = computed(() =>
  TOOLS.map((value) => ({
    value,
    label: t(`maze-editor.${value}`),
    hint: t(`maze-editor.${value}Hint`),
  })),
);

onKeyStroke(["z", "Z", "y", "Y"], (event) => {
  if (isInTextField(event) || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (event.shiftKey || event.key.toLowerCase() === "y") editor.redo();
  else editor.undo();
});
</script>

<template>
  <ToolStrip>
    <SegmentedChoice v-model="editor.tool" :label="t('maze-editor.tool')" :options="tools" />
    <button class="button" :disabled="!editor.canUndo" @click="editor.undo">
      {{ t("maze-editor.undo") }}
    </button>
    <button class="button" :disabled="!editor.canRedo" @click="editor.redo">
      {{ t("maze-editor.redo") }}
    </button>
    <span class="size">
      <NumberField
        :label="t('maze-editor.rows')"
        :min="MIN_SIDE"
        :max="MAX_SIDE"
        :model-value="maze.rows"
        @update:model-value="editor.replace(resize(maze, $event, maze.cols))"
      />
      <NumberField
        :label="t('maze-editor.cols')"
        :min="MIN_SIDE"
        :max="MAX_SIDE"
        :model-value="maze.cols"
        @update:model-value="editor.replace(resize(maze, maze.rows, $event))"
      />
    </span>
  </ToolStrip>
</template>

<style scoped>
.size {
  display: flex;
  gap: var(--gap);
}
</style>
