<script setup lang="ts">
import type { MazeScene } from "@mazestep/scene";
import { steady } from "../../../state/playback/steady";
import { listsOf } from "./lists";
import RouteChips from "./RouteChips.vue";
import RoutesPane from "./RoutesPane.vue";
import RouteStrips from "./RouteStrips.vue";

const { scene } = defineProps<{ scene: MazeScene }>();
const lists = steady(() => listsOf(scene));
</script>

<template>
  <template v-if="scene.buffers">
    <RouteStrips :scene="scene" :buffers="scene.buffers" />
    <div class="visually-hidden">
      <RouteChips v-for="route in lists" :key="route.role" :route="route" is-for-reading />
    </div>
  </template>
  <RoutesPane v-else class="lists" :scene="scene" />
</template>

<style scoped>
.lists {
  height: 100%;
  border-top: 1px solid var(--line);
}

/* A list that is only read aloud must not be a region to scroll. */
.visually-hidden :deep(.route .window) {
  overflow: visible;
}

/* An empty list leaves its room to the other. */
.lists > :deep(.route.empty) {
  flex: none;
}

/* Narrower figures, so that a whole route fits. */
[data-presenting] .lists {
  --mono: var(--sans);
}
</style>
