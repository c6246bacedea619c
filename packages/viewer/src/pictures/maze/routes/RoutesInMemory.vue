<script setup lang="ts">
import type { MazeScene } from "@mazestep/scene";
import BufferDiagram from "./BufferDiagram.vue";
import RoutesPane from "./RoutesPane.vue";

defineProps<{ scene: MazeScene }>();
</script>

<template>
  <BufferDiagram v-if="scene.buffers" :buffers="scene.buffers" :saved="scene.answer.saved" />
  <RoutesPane :class="scene.buffers ? 'visually-hidden' : 'lists'" :scene="scene" />
</template>

<style scoped>
.lists {
  height: 100%;
  border-top: 1px solid var(--line);
}

/* An empty list leaves its room to the other. */
.lists > :deep(.route:not(:has(li))) {
  flex: none;
}

/* Narrower figures, so that a whole route fits. */
[data-presenting] .lists {
  --mono: var(--sans);
}
</style>
