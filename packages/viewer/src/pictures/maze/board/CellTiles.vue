<script setup lang="ts">
import type { Cell } from "@mazestep/core";
import type { Tiles } from "@mazestep/scene/maze";
import { computed } from "vue";
import { atLeast } from "../../../ui/style/tokens";
import type { Camera } from "../../viewport/camera";
import MazeWalker from "./MazeWalker.vue";

const { tiles, camera, current } = defineProps<{
  tiles: Tiles;
  camera: Camera;
  current: Cell | null;
}>();

const GLYPHS: Readonly<Record<string, string>> = { "×": "abandoned", "☆": "star", "★": "star" };

/** One path per kind, so that a step costs the same few changes however many cells are in view. */
const drawn = computed(() => {
  const { size } = camera;
  const gap = size >= 28 ? 1 : size >= 20 ? 0.5 : 0;
  const corner = size >= 28 ? 3 : 0;
  const side = size - 2 * gap - 2 * corner;
  const arc = (x: number, y: number): string =>
    corner ? `a3,3 0 0 1 ${x * corner},${y * corner}` : "";
  const outline = `h${side}${arc(1, 1)}v${side}${arc(-1, 1)}h${-side}${arc(-1, -1)}v${-side}${arc(1, -1)}z`;
  const shapes: Record<string, string> = {};
  const labels = [];
  for (const row of camera.visibleRows) {
    for (const col of camera.visibleCols) {
      const tile = tiles.tileAt(row, col);
      const kind = current?.[0] === row && current[1] === col ? "current" : tile.kind;
      shapes[tile.kind] =
        `${shapes[tile.kind] ?? ""}M${col * size + gap + corner},${row * size + gap}${outline}`;

      const isNumber = /\d/.test(tile.label);
      // The same number in every unvisited cell would hide the marks. The legend gives it.
      if (tile.label === "" || (isNumber && kind === "open")) continue;
      const scale = isNumber
        ? Math.min(size < 28 ? 0.58 : size < 44 ? 0.46 : 0.42, 1.45 / tile.label.length)
        : 0.85;
      const look = [kind, isNumber ? "number" : (GLYPHS[tile.label] ?? "arrow")];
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
  return { shapes, labels };
});
</script>

<template>
  <g>
    <path v-for="(shape, kind) in drawn.shapes" :key="kind" :class="kind" :d="shape" />
    <MazeWalker v-if="current" :cell="current" :size="camera.size" />
    <text
      v-for="label in drawn.labels"
      :key="label.key"
      :class="label.look"
      :data-cell="label.key"
      :x="label.x"
      :y="label.y"
      :style="{ fontSize: label.size }"
      >{{ label.text }}</text
    >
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
</style>
