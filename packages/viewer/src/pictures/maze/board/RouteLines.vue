<script setup lang="ts">
import { showsMarks, type Cells } from "@mazestep/scene/maze";
import { computed } from "vue";
import { hasWrongRoute, type Board } from "./board";

/** Only an endless recursion has more corners, and the rest of its route repeats one cycle. */
const MAX_CORNERS = 8000;

const { board, size } = defineProps<{ board: Board; size: number }>();

/** Routes run either side of the marks, so that neither hides a number or the other. */
const shift = computed(() => (showsMarks(board) && size >= 20 ? 0.33 : 0));

/** The points at which a route turns. With `isThrough`, it runs on to the far side of its last cell. */
function corners(cells: Cells, offset: number, isThrough: boolean = false): string {
  const points: string[] = [];
  for (let i = 0; i < cells.length && points.length < MAX_CORNERS; i += 2) {
    const isStraight = [0, 1].every(
      (axis) => cells[i + axis] - cells[i - 2 + axis] === cells[i + 2 + axis] - cells[i + axis],
    );
    if (isStraight) continue;
    const isEnd = isThrough && i > 0 && i === cells.length - 2;
    const [y, x] = [i, i + 1].map((at) => {
      const onward = isEnd ? Math.sign(cells[at] - cells[at - 2]) : 0;
      return (cells[at] + 0.5 + (onward ? 1.4 * onward * Math.abs(offset) : offset)) * size;
    });
    points.push(`${x},${y}`);
  }
  return points.join(" ");
}

const hasPathLine = computed(() => board.rule === "rising-marks" || board.rule === "visit-once");
const hasAnswerLine = computed(() => showsMarks(board) || size < 12);
const width = computed(() => Math.max(1.5, Math.min(4, size / 12)));
</script>

<template>
  <g :stroke-width="width">
    <polyline v-if="hasPathLine" class="path" :points="corners(board.frontier.cells, shift)" />
    <polyline
      v-if="board.cycle?.length"
      class="wrong"
      :stroke-width="2 * width"
      :points="corners(board.cycle, shift)"
    />
    <polyline
      v-if="board.route && hasAnswerLine"
      :class="hasWrongRoute(board) ? 'wrong' : 'answer'"
      :stroke-dasharray="shift ? `${2 * width} ${1.3 * width}` : undefined"
      :points="corners(board.route, -shift, true)"
    />
  </g>
</template>

<style scoped>
polyline {
  fill: none;
  stroke-linejoin: round;
}
.path {
  stroke: var(--path);
}
.answer {
  stroke: var(--best);
}
.wrong {
  stroke: var(--wrong);
}
</style>
