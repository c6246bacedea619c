<script setup lang="ts">
import type { MazeScene } from "@mazestep/scene";
import { steady } from "../../../state/playback/steady";
import { words } from "../../../ui/translate";

const { scene } = defineProps<{ scene: MazeScene }>();

const counts = steady((): [string, number][] => {
  const { entered, deepest, routeLength } = scene.counts;
  if (scene.rule === "carve") return [["candidates", entered]];
  return [
    ["entered", entered],
    [scene.rule === "wavefront" ? "longestQueue" : "deepest", deepest],
    ["length", routeLength],
  ];
});
</script>

<template>
  <p class="counts">
    <span v-for="[name, count] in counts" :key="name" v-memo="[count, words]"
      >{{ $t(`routes.${name}`) }} <b>{{ count.toLocaleString("en") }}</b></span
    >
  </p>
</template>

<style scoped>
.counts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--inset);
  color: var(--dim);
  font-size: var(--text-small);
  font-variant-numeric: tabular-nums;
}

b {
  color: var(--ink);
}
</style>
