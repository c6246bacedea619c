<script setup lang="ts">
import type { Cell } from "@mazestep/core";
import type { Tiles } from "@mazestep/scene/maze";
import { computed } from "vue";
import { atLeast } from "../../../ui/style/tokens";
import type { Camera } from "../../viewport/camera";

const { tiles, camera, current } = defineProps<{
  tiles: Tiles;
  camera: Camera;
  current: Cell | null;
}>();

const GLYPHS: Readonly<Record<string, string>> = { "×": "abandoned", "☆": "star", "★": "star" };

const labels = computed(() => {
  const { size } = camera;
  const labels = [];
  for (const row of camera.visibleRows) {
    for (const col of camera.visibleCols) {
      const tile = tiles.tileAt(row, col);
      const kind = current?.[0] === row && current[1] === col ? "current" : tile.kind;
      const isNumber = /\d/.test(tile.label);
      // The same number in every unvisited cell would hide the marks. The legend gives it.
      if (tile.label === "" || (isNumber && kind === "open")) continue;
      const scale = isNumber
        ? Math.min(size < 28 ? 0.58 : size < 44 ? 0.46 : 0.42, 1.45 / tile.label.length)
        : 0.85;
      const look = `${kind} ${isNumber ? "number" : (GLYPHS[tile.label] ?? "arrow")}`;
      labels.push({
        key: `${row},${col}`,
        x: (col + 0.5) * size,
        y: (row + 0.5) * size,
        text: tile.label,
        look,
        size: atLeast(scale * size, Math.min(0.8, 1.5 / tile.label.length) * size),
      });
    }
  }
  return labels;
});
</script>

<template>
  <g>
    <text
      v-for="label in labels"
      :key="label.key"
      v-memo="[label.look, label.text, camera.size]"
      :class="label.look"
      :data-cell="label.key"
      :x="label.x"
      :y="label.y"
      :style="`font-size: ${label.size}`"
      >{{ label.text }}</text
    >
  </g>
</template>

<style scoped>
text {
  fill: var(--ink);
  font-weight: 650;
  text-anchor: middle;
  dominant-baseline: central;
}

text.wall {
  fill: var(--on-wall);
}

text.arrow {
  fill: var(--best);
}
text.abandoned {
  fill: var(--dim);
}
text.candidate {
  fill: var(--pane);
}
text.current,
text.current.number {
  fill: var(--on-current);
}

/* A wrong route may jump across cells. It passes behind their marks, which keep a rim of their cell's colour. */
.crossed > .number {
  stroke: var(--visited);
  stroke-width: 0.36em;
  stroke-linejoin: round;
  paint-order: stroke;
}
.crossed > .frontier {
  stroke: var(--path-soft);
}
.crossed > .current {
  stroke: var(--current);
}
</style>
