<script setup lang="ts">
import type { MazeScene } from "@mazestep/scene";
import { listsOf } from "./lists";
import RouteChips from "./RouteChips.vue";

defineProps<{ scene: MazeScene }>();
</script>

<template>
  <div class="routes">
    <RouteChips v-for="route in listsOf(scene)" :key="route.role" :route="route" />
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
