<script setup lang="ts">
import { formatCell, type Cell } from "@mazestep/core";
import { tilesOf, type Tiled } from "@mazestep/scene/maze";
import { useElementSize } from "@vueuse/core";
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import { t } from "../../../ui/translate";
import { steady } from "../../../state/playback/steady";
import BoardAxes from "./BoardAxes.vue";
import { hasEdgeLabel, hasWrongRoute, type Board, type Outline } from "./board";
import { useCamera } from "../../viewport/camera";
import CellBitmap from "./CellBitmap.vue";
import CellLabels from "./CellLabels.vue";
import CellMarkers from "./CellMarkers.vue";
import CellTiles from "./CellTiles.vue";
import { useGestures } from "../../viewport/gestures";
import MazeWalker from "./MazeWalker.vue";
import RouteLines from "./RouteLines.vue";

/** Smaller cells could not be read, and are drawn as one bitmap. */
const SMALLEST_TILE = 11;

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const {
  board,
  picked = null,
  lit = null,
  isPainting = false,
} = defineProps<{ board: Board; picked?: Cell | null; lit?: Cell | null; isPainting?: boolean }>();
const emit = defineEmits<{
  stroke: [cell: Cell, isFirst: boolean];
  pick: [cell: Cell];
  hover: [cell: Cell | null];
}>();

const room = useTemplateRef("room");
const { width, height } = useElementSize(room);
const camera = useCamera(
  steady(() => ({
    rows: board.rows,
    cols: board.cols,
    width: width.value,
    height: height.value,
  })),
);
/** The parts of the board that many steps leave as they are. */
const outline = steady((): Outline => {
  const { rows, cols, entry, exits } = board;
  return { rows, cols, entry, exits };
});
const tiled = steady((): Tiled => {
  const { rule, grid, wall, open, terrain, frontier, route } = board;
  return { ...outline.value, rule, grid, wall, open, terrain, frontier, route };
});
const tiles = computed(() => tilesOf(tiled.value));
const hasTiles = computed(() => camera.size >= SMALLEST_TILE);
const walker = computed(() => (board.rule === "carve" ? null : (board.current ?? null)));
const hasWordBeside = computed(() =>
  [board.entry, ...board.exits].some(
    (cell) => hasEdgeLabel(board, cell) && cell[1] === board.cols - 1,
  ),
);
const label = computed(() => {
  const { rows, cols } = outline.value;
  return t(isPainting ? "maze.paintingLabel" : "maze.label", { rows, cols });
});
const isInside = ([row, col]: Cell): boolean =>
  row >= 0 && row < board.rows && col >= 0 && col < board.cols;

useGestures(room, camera, {
  isPainting: () => isPainting,
  stroke: (cell, isFirst) => isInside(cell) && emit("stroke", cell, isFirst),
  click: (cell) => isInside(cell) && emit("pick", cell),
  hover: (cell) => emit("hover", cell && isInside(cell) ? cell : null),
});

/** The keyboard's cell. It is there only while the board has been reached with Tab. */
const cursor = shallowRef<Cell | null>(null);
const announcement = ref("");

function moveCursor(cell: Cell): void {
  if (!isInside(cell)) return;
  cursor.value = cell;
  camera.follow(cell);
  announcement.value = `${formatCell(cell)} ${board.grid[cell[0] * board.cols + cell[1]]}`;
}

function focus(): void {
  if (room.value?.matches(":focus-visible")) moveCursor(board.current ?? board.entry);
}

function press(event: KeyboardEvent): void {
  const { key, shiftKey } = event;
  const arrow = ARROWS[key];
  if (key === "+" || key === "=" || key === "-") zoom(key === "-" ? 0.5 : 2);
  else if (!cursor.value) return;
  else if (arrow) {
    moveCursor([cursor.value[0] + arrow[0], cursor.value[1] + arrow[1]]);
    if (isPainting && shiftKey) emit("stroke", cursor.value, false);
  } else if (key !== "Enter" && key !== " ") return;
  else if (isPainting) emit("stroke", cursor.value, true);
  else emit("pick", cursor.value);
  event.preventDefault();
}

function zoom(factor: number): void {
  camera.zoomBy(factor);
  camera.follow(cursor.value ?? board.current ?? board.entry);
}

watch(
  () => String(picked ?? board.current),
  () => {
    const cell = picked ?? board.current;
    if (cell && !isPainting) camera.follow(cell);
  },
);
</script>

<template>
  <div
    class="board"
    :class="{ painting: isPainting, zoomed: camera.isZoomed, wide: !hasWordBeside }"
  >
    <div
      ref="room"
      class="room"
      tabindex="0"
      :role="cursor ? 'application' : 'img'"
      :aria-label="label"
      @focus="focus"
      @blur="cursor = null"
      @keydown="press"
    >
      <div v-if="!hasTiles" class="clip">
        <CellBitmap :tiles="tiles" :rows="board.rows" :cols="board.cols" :camera="camera" />
      </div>
      <svg v-if="width > 0" data-picture="maze" aria-hidden="true" :width="width" :height="height">
        <BoardAxes :board="outline" :camera="camera" :width="width" :height="height" />
        <svg :width="width" :height="height" :overflow="camera.isZoomed ? 'hidden' : 'visible'">
          <g :transform="`translate(${camera.x} ${camera.y})`">
            <CellTiles v-if="hasTiles" :cols="board.cols" :tiles="tiles" :camera="camera" />
            <MazeWalker v-if="hasTiles && walker" :cell="walker" :size="camera.size" />
            <RouteLines :board="board" :size="camera.size" />
            <CellLabels
              v-if="hasTiles"
              :class="{ crossed: hasWrongRoute(board) }"
              :tiles="tiles"
              :camera="camera"
              :current="walker"
            />
            <MazeWalker v-else-if="board.current" :cell="board.current" :size="camera.size" />
            <CellMarkers
              :board="board"
              :size="camera.size"
              :has-tiles="hasTiles"
              :is-whole="!camera.isZoomed"
              :picked="[picked, lit, cursor].filter((cell) => cell !== null)"
            />
          </g>
        </svg>
      </svg>
    </div>
    <div v-if="camera.canZoom" class="zoom">
      <button class="button" :aria-label="$t('maze.zoomIn')" @click="zoom(2)">+</button>
      <button
        class="button"
        :aria-label="$t('maze.zoomOut')"
        :disabled="!camera.isZoomed"
        @click="zoom(0.5)"
      >
        −
      </button>
    </div>
    <span class="visually-hidden" aria-live="polite">{{ announcement }}</span>
  </div>
</template>

<style scoped>
.board {
  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  font-size: var(--text-small);
  user-select: none;
}

/* The margins hold the axes, and the words "entry" and "exit". */
.room {
  position: absolute;
  inset: 1.6em 2.6em 1.6em 2.1em;
}

.wide:not(.painting) .room {
  right: 0.6em;
}

.painting .room {
  cursor: crosshair;
  touch-action: none;
}
.zoomed .room {
  touch-action: none;
}
.zoomed:not(.painting) .room {
  cursor: grab;
}

.clip,
.room > svg {
  position: absolute;
  inset: 0;
}

.clip {
  overflow: hidden;
}
.room > svg {
  overflow: visible;
}

.zoom {
  position: absolute;
  right: 3px;
  bottom: 0;
  display: flex;
  gap: 3px;
}

.zoom .button {
  width: 1.9em;
  height: 1.5em;
  line-height: 1;
  padding: 0;
}

[data-compact] .zoom .button {
  width: var(--touch);
  height: 26px;
}
</style>
