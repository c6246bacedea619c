<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../../ui/translate";
import { useAppearance } from "../../../state/view/appearance";
import { hasEdgeLabel, type Outline } from "./board";
import type { Camera } from "../../viewport/camera";

/** Numbers on an axis stand at least this many pixels apart. */
const SPACING = { usual: 22, presenting: 27 };
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];

const { board, camera, width, height } = defineProps<{
  board: Outline;
  camera: Camera;
  width: number;
  height: number;
}>();
const appearance = useAppearance();

const centreX = (col: number): number => camera.x + (col + 0.5) * camera.size;
const centreY = (row: number): number => camera.y + (row + 0.5) * camera.size;

const axes = computed(() => {
  const spacing = SPACING[appearance.isPresenting ? "presenting" : "usual"];
  const stride = STRIDES.find((each) => each * camera.size >= spacing) ?? board.cols;
  const isNumbered = (index: number): boolean => index % stride === 0;
  return {
    rows: camera.visibleRows.filter(isNumbered),
    cols: camera.visibleCols.filter(isNumbered),
  };
});

const ends = computed(() => {
  if (camera.isZoomed) return [];
  return [board.entry, ...board.exits].flatMap(([row, col], i) => {
    const text = t(i === 0 ? "maze.entry" : "maze.exit");
    if (!hasEdgeLabel(board, [row, col])) return [];
    if (row === board.rows - 1)
      return [{ text, look: "below", x: centreX(col), y: Math.min(height, centreY(row + 0.5)) }];

    return [{ text, look: "beside", x: Math.min(width, centreX(col + 0.5)) + 3, y: centreY(row) }];
  });
});
</script>

<template>
  <g>
    <text
      v-for="col in axes.cols"
      :key="col"
      class="across"
      :x="centreX(col)"
      :y="Math.max(0, camera.y)"
      dy="-0.4em"
      >{{ col }}</text
    >
    <text
      v-for="row in axes.rows"
      :key="row"
      class="down"
      :x="Math.max(0, camera.x) - 5"
      :y="centreY(row)"
      >{{ row }}</text
    >
    <text
      v-for="({ text, look, x, y }, index) in ends"
      :key="index"
      :class="look"
      :x="x"
      :y="y"
      :dy="look === 'below' ? '1.1em' : 0"
      >{{ text }}</text
    >
  </g>
</template>

<style scoped>
text {
  fill: var(--dim);
}
.across,
.below {
  text-anchor: middle;
}
.down {
  text-anchor: end;
}
.down,
.beside {
  dominant-baseline: central;
}
.below,
.beside {
  fill: var(--ink);
}
</style>
