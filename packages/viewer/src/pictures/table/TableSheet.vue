<script setup lang="ts">
import type { CellAt, Sheet } from "@mazestep/scene";
import { computed } from "vue";
import FigureArrow from "../parts/FigureArrow.vue";
import FigureCell from "../parts/FigureCell.vue";
import FigureMark from "../parts/FigureMark.vue";
import FigureName from "../parts/FigureName.vue";
import FigureUndo from "../parts/FigureUndo.vue";
import { CHARACTER, shiftInto, useRoom } from "../parts/room";
import { clipped } from "../viewport/clipped";

type Point = readonly [x: number, y: number];

/** More arrows into one cell than this would hide it. */
const MAX_ARROWS = 4;
const MAX_NAME = 8;

/** `x` and `y` are the corner of its first cell. `width`, `height` and `fontSize` are a cell's. */
const props = defineProps<{
  sheet: Sheet;
  index: number;
  x: number;
  y: number;
  width: number;
  height: number;
  fontSize: number;
}>();

const room = useRoom();
const em = computed(() => room.fontSize);

const xOf = (col: number): number => props.x + (col - props.sheet.shown.col + 0.5) * props.width;
const yOf = (row: number): number => props.y + (row - props.sheet.shown.row + 0.5) * props.height;
const range = (first: number, length: number): number[] =>
  Array.from({ length }, (_, i) => first + i);

const rows = computed(() => range(props.sheet.shown.row, props.sheet.shown.rows));
const cols = computed(() => range(props.sheet.shown.col, props.sheet.shown.cols));
const widthOf = (indexes: number[]): number => String(indexes.at(-1)).length * CHARACTER * em.value;
const numberedCols = computed(() => {
  const every = Math.ceil((widthOf(cols.value) + 3) / props.width);
  return cols.value.filter((col) => col % every === 0);
});

/** Variables with one value share a mark. One that has just run off the table is still shown. */
const marks = computed(() =>
  props.sheet.marks.flatMap(({ axis, at, name }, _, all) => {
    const names = all
      .filter((each) => each.axis === axis && each.at === at)
      .map((each) => each.name);
    const inView = axis === "row" ? rows.value : cols.value;
    if (names[0] !== name || at < inView[0] || at > inView[0] + inView.length) return [];
    const isPast = !inView.includes(at);
    const [key, label, tone] = [
      `${axis} ${name}`,
      names.join(),
      isPast ? "faint" : "active",
    ] as const;
    const place = at - (isPast ? 0.4 : 0);
    if (axis === "col") {
      const [x, y] = [xOf(place), props.y - 1.4 * em.value];
      const offset = [shiftInto(room, x, label), 0] as const;
      return { key, label, tone, x, y, offset, points: "down" as const };
    }
    const x = props.x - widthOf(rows.value) - 0.7 * em.value;
    return { key, label: clipped(label, 5), tone, x, y: yOf(place), points: "right" as const };
  }),
);

const title = computed(() => {
  const { name, aliases, size } = props.sheet;
  return { names: [name, ...aliases].join(" = "), size: size ? ` ${size.join("×")}` : "" };
});

/** Two names for one table are two arrows to its corner. */
const pointers = computed(() => {
  const names = props.sheet.sharers.slice(0, 2).map((name) => clipped(name, MAX_NAME));
  const width = Math.max(...names.map(({ length }) => length)) * CHARACTER * em.value + 10;
  return names.map((name, i) => ({
    name: { name, home: 0, target: 0, tone: "active" as const },
    x: Math.max(props.x - 2 * em.value, width + 2),
    y: props.y - (3 - 1.7 * i) * em.value,
    width,
    height: 1.4 * em.value,
    to: [props.x, props.y + (i - 0.6) * 0.6 * em.value] as const,
  }));
});

/** From the edge of one cell to the edge of another, so that it covers neither value. */
function between([fromRow, fromCol]: CellAt, [row, col]: CellAt): { from: Point; to: Point } {
  const share = 0.28 / Math.max(Math.abs(row - fromRow), Math.abs(col - fromCol), 1);
  const at = (part: number): Point => [
    xOf(fromCol + (col - fromCol) * part),
    yOf(fromRow + (row - fromRow) * part),
  ];
  return { from: at(share), to: at(1 - share) };
}

const arrows = computed(() => {
  const { written } = props.sheet;
  if (!written || written.from.length > MAX_ARROWS) return [];
  return written.from.map((source) => between(source, written.at));
});

const trail = computed(() => {
  const isInView = ([row, col]: CellAt): boolean =>
    rows.value.includes(row) && cols.value.includes(col);
  const { trail: cells } = props.sheet;
  const hops = cells.slice(1).flatMap((cell, i) => {
    const isHop = String(cell) !== String(cells[i]) && isInView(cell) && isInView(cells[i]);
    return isHop ? between(cells[i], cell) : [];
  });
  return hops.map(({ from, to }) => `M${from}L${to}`).join("");
});
</script>

<template>
  <g>
    <FigureName v-for="(each, i) in pointers" :key="i" v-bind="each" :has-details="false" />
    <text v-if="pointers.length === 0" :x="x - 4.8 * em" :y="y - 3.5 * em" text-anchor="start">
      <tspan font-weight="700">{{ title.names }}</tspan>
      <tspan class="faint">{{ title.size }}</tspan>
    </text>
    <g class="faint">
      <text v-for="col in numberedCols" :key="col" :x="xOf(col)" :y="y - 0.7 * em">{{ col }}</text>
    </g>
    <g class="faint" text-anchor="end">
      <text v-for="row in rows" :key="row" :x="x - 0.4 * em" :y="yOf(row)">{{ row }}</text>
    </g>
    <FigureCell
      v-for="{ row, col, text, look, isRead } in sheet.cells"
      :key="`${row - sheet.shown.row} ${col - sheet.shown.col}`"
      :x="xOf(col)"
      :y="yOf(row)"
      :width="width - 2"
      :height="height - 2"
      :text="text"
      :look="look"
      :is-read="isRead"
      :font-size="fontSize"
      :part="[index, row, col]"
      :name="`${sheet.name}[${row}][${col}]`"
    />
    <path v-if="trail" class="trail" :d="trail" />
    <FigureArrow
      v-for="(arrow, i) in arrows"
      :key="`${sheet.written?.at} ${i}`"
      v-bind="arrow"
      tone="tested"
    />
    <FigureUndo
      v-if="sheet.written?.isUndone"
      :x="xOf(sheet.written.at[1]) + width / 2 - 4"
      :y="yOf(sheet.written.at[0]) - height / 2 + 3"
    />
    <FigureMark v-for="{ key, ...mark } in marks" :key="key" v-bind="mark" />
  </g>
</template>

<style scoped>
.trail {
  fill: none;
  stroke: var(--path);
  stroke-linecap: round;
  stroke-width: 2.5;
  opacity: 0.6;
  pointer-events: none;
}
</style>
