<script setup lang="ts">
import { computed } from "vue";
import { usePlayback } from "../playback/store";
import { useProject } from "../project/store";
import type { Side } from "../project/work";
import { differingLines } from "./differing-lines";
import ComparedRun from "./ComparedRun.vue";

const project = useProject();
const playback = usePlayback();

const isReady = computed(() => playback.view?.runs.length === 2 && !playback.isStale);
const lines = computed(() => {
  const [left, right] = project.sides;
  return left.lesson === right.lesson
    ? differingLines(project.projects[0], project.projects[1])
    : [[], []];
});

function replace(index: number, side: Side): void {
  const [left, right] = project.sides;
  project.choose({ sides: index === 0 ? [side, right] : [left, side] });
}
</script>

<template>
  <div class="sides">
    <ComparedRun
      v-for="(side, index) in project.sides"
      :key="index"
      :index="index"
      :side="side"
      :run="isReady ? playback.view?.runs[index] : undefined"
      :lines="lines[index]"
      :line-count="Math.max(lines[0].length, lines[1].length)"
      @choose="replace(index, $event)"
    />
  </div>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  gap: var(--gap);
}
</style>
