<script setup lang="ts">
import { MAX_SIDE, MIN_SIDE, type Maze } from "@mazestep/core";
import { computed } from "vue";
import { t } from "../../../ui/translate";
import NumberField from "../../../ui/controls/NumberField.vue";
import SegmentedChoice from "../../../ui/controls/SegmentedChoice.vue";
import UndoButtons from "../../../widgets/UndoButtons.vue";
import { TOOLS, useMazeEditor } from "../../../state/maze-editor/store";
import ToolStrip from "./ToolStrip.vue";

defineProps<{ maze: Maze }>();
const editor = useMazeEditor();
const tools = computed(() =>
  TOOLS.map((value) => ({
    value,
    label: t(`maze-editor.${value}`),
    hint: t(`maze-editor.${value}Hint`),
  })),
);
</script>

<template>
  <ToolStrip>
    <SegmentedChoice v-model="editor.tool" :label="t('maze-editor.tool')" :options="tools" />
    <UndoButtons look="words" />
    <span class="size">
      <NumberField
        :label="t('maze-editor.rows')"
        :min="MIN_SIDE"
        :max="MAX_SIDE"
        :model-value="maze.rows"
        @update:model-value="editor.setSize($event, maze.cols)"
      />
      <NumberField
        :label="t('maze-editor.cols')"
        :min="MIN_SIDE"
        :max="MAX_SIDE"
        :model-value="maze.cols"
        @update:model-value="editor.setSize(maze.rows, $event)"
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
