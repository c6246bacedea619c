<script setup lang="ts">
import type { Cell } from "@mazestep/core";
import { computed } from "vue";

/** The walker stays visible on a cell that is smaller than this. */
const SMALLEST = 9;

const { size } = defineProps<{ cell: Cell; size: number }>();

const side = computed(() => Math.max(SMALLEST, size - 3));
</script>

<!-- Each size has a new element, so that zooming does not look like a step. -->
<template>
  <rect
    :key="size"
    class="walker glides"
    :style="{ transform: `translate(${cell[1] * size}px, ${cell[0] * size}px)` }"
    :x="(size - side) / 2"
    :y="(size - side) / 2"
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
