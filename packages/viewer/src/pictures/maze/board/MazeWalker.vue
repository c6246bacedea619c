<script setup lang="ts">
import type { Cell } from "@mazestep/core";
import { computed } from "vue";
import { useGlide } from "../../../ui/style/motion";

/** The walker stays visible on a cell that is smaller than this. */
const SMALLEST = 9;

const { cell, size } = defineProps<{ cell: Cell; size: number }>();

/** In cells, so that zooming does not look like a step. */
const place = useGlide(() => cell);
const side = computed(() => Math.max(SMALLEST, size - 3));
</script>

<template>
  <rect
    class="walker"
    :x="(place[1] + 0.5) * size - side / 2"
    :y="(place[0] + 0.5) * size - side / 2"
    :width="side"
    :height="side"
    rx="3"
  />
</template>

<style scoped>
.walker {
  fill: var(--current);
  stroke: var(--ink);
  stroke-width: 1.5;
}
</style>
