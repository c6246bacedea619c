<script setup lang="ts">
import type { MazeScene } from "@mazestep/scene";
import { steady } from "../../../state/playback/steady";
import { listsOf } from "./lists";
import RouteChips from "./RouteChips.vue";

const { scene } = defineProps<{ scene: MazeScene }>();
const lists = steady(() => listsOf(scene));
</script>

<template>
  <div class="routes">
    <RouteChips v-for="route in lists" :key="route.role" :route="route" />
  </div>
</template>

<style scoped>
.routes {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>
