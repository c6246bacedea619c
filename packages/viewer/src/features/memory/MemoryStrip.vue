<script setup lang="ts">
import type { Strip, Subject } from "@mazestep/debugger";
import { computed } from "vue";
import { clipped } from "../../pictures/viewport/clipped";
import { cellsThatFit } from "../../pictures/viewport/strips";
import { nameOf } from "../../state/debugging/subject";
import type { Rectangle } from "./geometry";
import MemoryScroll from "./MemoryScroll.vue";

/** `indent` and `columns` are in characters, each `character` pixels wide. */
const { strip, subject, area, character, indent, columns } = defineProps<{
  strip: Strip;
  subject: Subject;
  area: Rectangle;
  character: number;
  indent: number;
  columns: number;
}>();
const emit = defineEmits<{ pick: [subject: Subject] }>();

const shown = computed(() => cellsThatFit(strip, columns, area.width / character - indent - 1));
const offset = computed(() => (strip.first > 0 ? String(strip.first).length : 0));
const cells = computed(() =>
  strip.cells.slice(0, shown.value).map((cell, i) => ({
    ...cell,
    subject: { ...subject, path: [...subject.path, strip.first + i] },
    x: area.x + (indent + offset.value + i * (columns + 1)) * character,
    width: (columns + 1) * character,
  })),
);
</script>

<template>
  <text v-if="strip.first > 0" class="first" :x="cells[0].x - 2" :y="area.y + area.height / 2">{{
    strip.first
  }}</text>
  <g
    v-for="(cell, i) in cells"
    :key="i"
    class="cell"
    :class="{ changed: cell.isChanged }"
    @click.stop="emit('pick', cell.subject)"
  >
    <title>{{ nameOf(cell.subject) }} = {{ cell.text }}</title>
    <rect :x="cell.x" :y="area.y" :width="cell.width" :height="area.height" />
    <text :x="cell.x + cell.width / 2" :y="area.y + area.height / 2">{{
      clipped(cell.text, columns)
    }}</text>
  </g>
  <MemoryScroll
    v-if="shown < strip.total"
    is-across
    :scroll="{ ...strip, count: shown }"
    :area="area"
    :character="character"
  />
</template>

<style scoped>
rect {
  fill: var(--open);
  stroke: var(--line);
}

text {
  fill: var(--ink);
  dominant-baseline: central;
  text-anchor: middle;
}

.first {
  fill: var(--dim);
  font-size: 0.8em;
  text-anchor: end;
}

.cell:hover rect {
  fill: var(--chip);
}

.changed rect {
  fill: var(--current-soft);
}

.changed text {
  font-weight: 800;
}
</style>
