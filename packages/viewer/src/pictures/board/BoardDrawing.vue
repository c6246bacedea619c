<script setup lang="ts">
import type { BoardScene } from "@mazestep/scene";
import { computed } from "vue";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureMark from "../parts/FigureMark.vue";
import FigureStrips from "../parts/FigureStrips.vue";
import { CHARACTER, useRoom, type Room } from "../parts/room";

/** In ems: what stands round the squares, and the size of one. */
const EM = { numbers: 1.6, mark: 1.9, strip: 3.9, label: 3, leastSquare: 1.1, greatestSquare: 6 };

const { scene } = defineProps<{ scene: BoardScene }>();

/** The room that is left for the squares, with the same margin on both sides. */
function freeIn({ width, height, fontSize }: Room): { width: number; height: number } {
  const side = (EM.numbers + 1 + EM.label * CHARACTER) * fontSize;
  return { width: width - 2 * side, height: height - (EM.numbers + EM.mark + EM.strip) * fontSize };
}

const room = useRoom((room) => {
  const { width, height } = freeIn(room);
  const count = Math.max(1, Math.floor(Math.min(width, height) / (EM.leastSquare * room.fontSize)));
  return { rows: count, cols: count };
});

const grid = computed(() => {
  const { shown } = scene.scroll;
  const free = freeIn(room);
  const fitting = Math.min(free.width / shown.cols, free.height / shown.rows);
  const size = Math.max(1, Math.min(fitting, EM.greatestSquare * room.fontSize));
  const left = (room.width - size * shown.cols) / 2;
  const top = EM.numbers * room.fontSize + (free.height - size * shown.rows) / 2;
  const numbers = (start: number, length: number): number[] =>
    Array.from({ length }, (_, i) => scene.first + start + i);
  return {
    size,
    left,
    top,
    bottom: top + size * shown.rows,
    rows: numbers(shown.row, shown.rows),
    cols: numbers(shown.col, shown.cols),
    xOf: (col: number): number => left + (col - scene.first - shown.col + 0.5) * size,
    yOf: (row: number): number => top + (row - scene.first - shown.row + 0.5) * size,
  };
});

const square = computed(() => {
  const side = grid.value.size - 2;
  return { x: -side / 2, y: -side / 2, width: side, height: side, rx: 3 };
});
const cross = computed(() => {
  const arm = grid.value.size / 9;
  return `M${-arm},${-arm}L${arm},${arm}M${-arm},${arm}L${arm},${-arm}`;
});
const at = (row: number, col: number): string =>
  `translate(${grid.value.xOf(col)}px, ${grid.value.yOf(row)}px)`;

const row = computed(() =>
  scene.row && grid.value.rows.includes(scene.row.index) ? scene.row : null,
);
const col = computed(() =>
  row.value && scene.col && grid.value.cols.includes(scene.col.index) ? scene.col : null,
);
const pieces = computed(() => scene.pieces.filter((each) => grid.value.cols.includes(each.col)));
const isTrying = computed(() => !pieces.value.some((each) => each.row === row.value?.index));
/** The piece that was read last before the column was refused. */
const obstacle = computed(() =>
  scene.isRefused ? pieces.value.find(({ isRead }) => isRead) : null,
);
</script>

<template>
  <FigureCanvas kind="board" :label="$t('board.title')">
    <g class="faint" aria-hidden="true">
      <text
        v-for="c in grid.cols"
        :key="`c${c}`"
        :x="grid.xOf(c)"
        :y="grid.top - 0.8 * room.fontSize"
        >{{ c }}</text
      >
      <text
        v-for="r in grid.rows"
        :key="`r${r}`"
        :x="grid.left - 6"
        :y="grid.yOf(r)"
        text-anchor="end"
        >{{ r }}</text
      >
    </g>
    <template v-for="r in grid.rows" :key="r">
      <rect
        v-for="c in grid.cols"
        :key="c"
        v-bind="square"
        :class="(r + c) % 2 === 0 ? 'light' : 'dark'"
        :style="{ transform: at(r, c) }"
      />
    </template>
    <template v-if="row">
      <path
        v-for="c in scene.left"
        :key="c"
        class="left"
        :d="cross"
        :style="{ transform: at(row.index, c) }"
      >
        <title>{{ $t("board.tried") }}</title>
      </path>
    </template>
    <g
      v-for="piece in pieces"
      :key="piece.row"
      class="glides piece"
      :class="`look-${piece.look}`"
      :style="{ transform: at(piece.row, piece.col) }"
      :data-part="piece.part.join()"
      tabindex="-1"
      role="button"
      :aria-label="$t('board.piece', { row: piece.row, col: piece.col })"
    >
      <rect class="face" v-bind="square" />
      <rect v-if="piece.isRead" class="ring" v-bind="square" />
      <circle :r="grid.size * 0.29" />
    </g>
    <template v-if="row && col">
      <line
        v-if="obstacle"
        class="obstacle"
        :x1="grid.xOf(obstacle.col)"
        :y1="grid.yOf(obstacle.row)"
        :x2="grid.xOf(col.index)"
        :y2="grid.yOf(row.index)"
      />
      <g v-if="isTrying" class="glides" :style="{ transform: at(row.index, col.index) }">
        <rect class="ring" v-bind="square" />
        <path v-if="scene.isRefused" class="refused" :d="cross" />
      </g>
      <FigureMark :x="grid.xOf(col.index)" :y="grid.bottom + 2" :label="col.label" points="up" />
    </template>
    <FigureMark
      v-if="row"
      :x="grid.left - EM.numbers * room.fontSize"
      :y="grid.yOf(row.index)"
      :label="row.label"
      points="right"
    />
    <FigureStrips
      :scene="scene.array"
      :top="grid.bottom + EM.mark * room.fontSize"
      :height="EM.strip * room.fontSize"
    />
  </FigureCanvas>
</template>

<style scoped>
.light {
  fill: var(--open);
  stroke: var(--line);
}

.dark {
  fill: var(--visited);
}

.look-plain {
  --face: transparent;
  --rim: transparent;
}

.piece circle {
  fill: var(--dim);
}

.look-active circle {
  fill: var(--path);
}

.look-now circle {
  fill: var(--on-current);
}

.look-wrong circle {
  fill: var(--wrong);
}

.left {
  stroke: var(--dim);
  stroke-width: 1.5;
}

.refused,
.obstacle {
  stroke: var(--tested);
  stroke-width: 3;
}

.obstacle {
  stroke-width: 2;
  stroke-dasharray: 5 4;
  pointer-events: none;
}
</style>
