<script setup lang="ts">
import type { Cell } from "@mazestep/core";
import { showsMarks } from "@mazestep/scene/maze";
import { computed } from "vue";
import { atLeast } from "../../../ui/style/tokens";
import { hasEdgeLabel, hasWrongRoute, type Board } from "./board";

/** A ring stays visible round a cell that is smaller than this. */
const SMALLEST_RING = 9;

const props = defineProps<{
  board: Board;
  size: number;
  hasTiles: boolean;
  isWhole: boolean;
  picked: readonly Cell[];
}>();

const rings = computed(() => {
  const { board, size, hasTiles, picked } = props;
  const side = Math.max(SMALLEST_RING, size - 3);
  const tested = board.rule === "carve" ? null : board.tested?.cell;
  const cells: (readonly [string, Cell | null | undefined])[] = [
    ["chosen", hasTiles && board.rule === "carve" ? board.current : null],
    ["leaving", board.leaving],
    ["rim", tested],
    [board.tested?.isAccepted === false ? "tested refused" : "tested", tested],
    ...picked.map((cell) => ["picked", cell] as const),
  ];
  return cells.flatMap(([look, cell]) => {
    if (!cell) return [];
    return [
      {
        class: look,
        x: (cell[1] + 0.5) * size - side / 2,
        y: (cell[0] + 0.5) * size - side / 2,
        width: side,
        height: side,
      },
    ];
  });
});

/** A star stands in the corner of a cell that shows a mark, and in the middle of any other. */
const stars = computed(() => {
  const { board, size, hasTiles } = props;
  if (hasTiles && !showsMarks(board)) return [];
  const [across, down] = hasTiles ? [0.8, 0.22] : [0.5, 0.5];
  return [board.entry, ...board.exits].flatMap(([row, col], i) =>
    hasTiles && props.isWhole && hasEdgeLabel(board, [row, col])
      ? []
      : [{ x: (col + across) * size, y: (row + down) * size, text: i === 0 ? "☆" : "★" }],
  );
});

/** In ems. */
const tagWidth = computed(() => 0.6 * String(props.board.lowered).length + 2.6);
</script>

<template>
  <g :style="`--ring: ${size < 20 ? 2 : 3.5}px`">
    <rect v-for="(ring, index) in rings" :key="index" v-bind="ring" rx="3" />
    <text
      v-for="({ x, y, text }, index) in stars"
      :key="index"
      :class="{ haloed: !hasTiles }"
      :x="x"
      :y="y"
      :style="{ fontSize: hasTiles ? atLeast(0.3 * size, size) : atLeast(16, 32) }"
      >{{ text }}</text
    >
    <!-- A tag on the cell's top edge, clear of the new mark. A damaged route matters more. -->
    <g
      v-if="board.lowered && board.current && size >= 28 && !hasWrongRoute(board)"
      class="was"
      :transform="`translate(${(board.current[1] + 0.5) * size} ${(board.current[0] + 0.16) * size})`"
      :style="{ fontSize: atLeast(Math.max(11, 0.27 * size), size) }"
    >
      <rect :x="`${-tagWidth / 2}em`" y="-1.1em" :width="`${tagWidth}em`" height="1.1em" rx="3" />
      <text y="-0.55em">{{ $t("maze.was", { mark: board.lowered }) }}</text>
    </g>
  </g>
</template>

<style scoped>
rect {
  fill: none;
  stroke-width: var(--ring);
}
.chosen {
  stroke: var(--current);
  stroke-width: 5;
  filter: drop-shadow(0 0 1px var(--wall));
}
.leaving {
  stroke: var(--path);
  stroke-dasharray: 3 4;
  stroke-width: 2;
}
/* It sets the ring off from a wall. A filter would be slow to paint. */
.rim {
  stroke: var(--pane);
  stroke-width: calc(var(--ring) + 2px);
}
.tested {
  stroke: var(--tested);
}
.refused {
  stroke-dasharray: 7 3;
}
.picked {
  stroke: var(--path);
}

text {
  fill: var(--ink);
  text-anchor: middle;
  dominant-baseline: central;
}

.haloed {
  stroke: var(--pane);
  stroke-width: 4;
  paint-order: stroke;
}
.was rect {
  fill: var(--pane);
  stroke: var(--ink);
  stroke-width: 1;
}
</style>
