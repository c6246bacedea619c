<script setup lang="ts">
import type { Tiles } from "@mazestep/scene/maze";
import { computed } from "vue";
import type { Camera } from "../../viewport/camera";

const { tiles, cols, camera } = defineProps<{ tiles: Tiles; cols: number; camera: Camera }>();

/** One path per kind, so that a step costs the same few changes however many cells are in view. */
const shapes = computed(() => {
  const { size } = camera;
  const gap = size >= 28 ? 1 : size >= 20 ? 0.5 : 0;
  const corner = size >= 28 ? 3 : 0;
  const side = size - 2 * gap - 2 * corner;
  const arc = (x: number, y: number): string =>
    corner ? `a3,3 0 0 1 ${x * corner},${y * corner}` : "";
  const outline = `h${side}${arc(1, 1)}v${side}${arc(-1, 1)}h${-side}${arc(-1, -1)}v${-side}${arc(1, -1)}z`;
  const paths: Record<string, string> = {};
  for (const row of camera.visibleRows) {
    for (const col of camera.visibleCols) {
      const kind = tiles.kindAt(row * cols + col);
      paths[kind] =
        `${paths[kind] ?? ""}M${col * size + gap + corner},${row * size + gap}${outline}`;
    }
  }
  return paths;
});
</script>

<template>
  <g>
    <path v-for="(shape, kind) in shapes" :key="kind" :class="kind" :d="shape" />
  </g>
</template>

<style scoped>
path.wall {
  fill: var(--wall);
}
path.open {
  fill: var(--open);
}
path.visited {
  fill: var(--visited);
}
path.frontier {
  fill: var(--path-soft);
}
path.candidate {
  fill: var(--tested);
}
</style>
