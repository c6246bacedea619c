<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from "reka-ui";

/**
 * Handles that lie over the gaps of a CSS grid, which takes its tracks from `percents`. The panels
 * are empty, so the grid can arrange the same panes in other ways too.
 */
defineProps<{ direction: "horizontal" | "vertical"; least: readonly number[] }>();
const percents = defineModel<readonly number[]>({ required: true });
const initial = percents.value;
</script>

<template>
  <SplitterGroup class="handles" :direction="direction" @layout="percents = $event">
    <template v-for="(percent, index) in initial" :key="index">
      <SplitterResizeHandle v-if="index > 0" class="handle" :aria-label="$t('controls.resize')" />
      <SplitterPanel :default-size="percent" :min-size="least[index]" />
    </template>
  </SplitterGroup>
</template>

<style scoped>
.handles {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

.handle {
  flex: 0 0 var(--gap);
  border-radius: var(--gap);
  pointer-events: auto;
}

.handle[data-state="hover"],
.handle[data-state="drag"] {
  background: var(--border);
}
</style>
