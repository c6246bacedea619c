<script setup lang="ts">
import type { Box, Field, Scroll, Subject } from "@mazestep/debugger";
import { computed } from "vue";
import { t } from "../../ui/translate";
import { nameOf } from "../../state/debugging/subject";
import { clipped } from "../../pictures/viewport/clipped";
import { widthsOf } from "../../pictures/viewport/strips";
import type { Geometry, Rectangle } from "./geometry";
import MemoryScroll from "./MemoryScroll.vue";
import MemoryStrip from "./MemoryStrip.vue";

const { box, geometry } = defineProps<{ box: Box; geometry: Geometry }>();
const emit = defineEmits<{ pick: [subject: Subject] }>();

const PADDING = 4;

const frame = computed(() =>
  geometry.rectangleOf({ column: box.column, row: box.top, place: null }, box.rows + 1),
);
const moreText = (count: number): string => t("memory.more", { count: count.toLocaleString("en") });
const rangeText = ({ first, count, total }: Scroll): string =>
  `${first}–${first + count - 1} / ${total}`;
const remark = computed(() =>
  [
    ...(box.more > 0 && box.kind !== "gap"
      ? [box.scroll ? rangeText(box.scroll) : moreText(box.more)]
      : []),
    ...(box.state && box.state !== "current" ? [t(`memory.${box.state}`)] : []),
  ].join(" · "),
);
const title = computed(() => {
  if (box.kind === "gap")
    return t("memory.gap", { count: box.more.toLocaleString("en") }, box.more);
  if (box.kind === "globals") return t("values.globals");
  return clipped(
    `${box.title} ${box.detail}`,
    geometry.capacityOf(frame.value) -
      remark.value.length -
      1 -
      (box.more > 0 && box.scroll ? ARROWS : 0),
  );
});

/** The room that the arrows of a row that scrolls take, in characters. */
const ARROWS = 5;

const cellWidths = computed(() => widthsOf(box.fields.map(({ strip }) => strip)));
/** The rows of one grid leave the same room for their names, so that their cells line up. */
function nameColumns({ strip }: Field): number {
  const names = box.fields
    .filter((each) => each.strip?.key === strip?.key)
    .map(({ label }) => label.length);
  return Math.min(Math.max(...names), Math.floor(geometry.capacityOf(frame.value) / 2));
}

/** The member is what tells a struct's rows apart, so the struct's name is cut first. */
function shortened(label: string, room: number): string {
  const dot = label.lastIndexOf(".");
  const left = room - (label.length - dot);
  return dot > 0 && left > 1
    ? clipped(label.slice(0, dot), left) + label.slice(dot)
    : clipped(label, room);
}

function drawn(field: Field): Field & { area: Rectangle; hint: string } {
  const area = geometry.rectangleOf(field);
  const room = geometry.capacityOf(area) - (field.scroll ? ARROWS : 0);
  const isDangling = field.condition === "freed" || field.condition === "gone";
  const value = isDangling ? `${field.text} ✕` : field.text;
  const whole = field.scroll ? rangeText(field.scroll) : value;
  const condition = field.condition ? ` (${t(`values.${field.condition}`)})` : "";
  const hint = field.subject ? `${nameOf(field.subject)} = ${field.text}${condition}` : field.label;
  if (field.strip)
    return { ...field, area, hint, text: "", label: clipped(field.label, nameColumns(field)) };
  if (field.place !== null)
    return { ...field, area, hint, label: "", text: clipped(whole, room + 1) };
  const text = clipped(
    whole,
    Math.max(field.more > 0 ? whole.length : 5, room - field.label.length - 1),
  );
  return { ...field, area, hint, text, label: shortened(field.label, room - text.length - 1) };
}
const fields = computed(() => box.fields.map(drawn));
</script>

<template>
  <g :class="[box.kind, box.state]" :data-box="box.key">
    <template v-if="box.kind !== 'gap'">
      <rect class="body" v-bind="frame" rx="4" />
      <rect class="heading" v-bind="frame" :height="geometry.row" rx="4" />
    </template>
    <text class="title" :x="frame.x + PADDING" :y="frame.y + geometry.row / 2">{{ title }}</text>
    <MemoryScroll
      v-if="box.more > 0 && box.scroll"
      :scroll="box.scroll"
      :area="{ ...frame, height: geometry.row }"
      :character="geometry.character"
    />
    <text
      class="remark"
      :x="
        frame.x +
        frame.width -
        PADDING -
        (box.more > 0 && box.scroll ? ARROWS * geometry.character : 0)
      "
      :y="frame.y + geometry.row / 2"
      >{{ remark }}</text
    >
    <g
      v-for="({ area, ...field }, index) in fields"
      :key="index"
      class="slot"
      :class="[
        field.condition,
        {
          changed: field.isChanged && !field.strip,
          element: field.place !== null,
          known: field.subject,
        },
      ]"
      @click="field.subject && emit('pick', field.subject)"
    >
      <title>{{ field.hint }}</title>
      <rect v-bind="area" />
      <text class="label" :x="area.x + PADDING" :y="area.y + area.height / 2">{{
        field.label
      }}</text>
      <text
        class="value"
        :x="
          field.place === null
            ? area.x + area.width - PADDING - (field.scroll ? ARROWS * geometry.character : 0)
            : area.x + area.width / 2
        "
        :y="area.y + area.height / 2"
        >{{ field.text }}</text
      >
      <MemoryScroll
        v-if="field.scroll"
        :scroll="field.scroll"
        :area="area"
        :character="geometry.character"
      />
      <MemoryStrip
        v-if="field.strip && field.subject"
        :strip="field.strip"
        :subject="field.subject"
        :area="area"
        :character="geometry.character"
        :indent="nameColumns(field) + 1"
        :columns="cellWidths.get(field.strip.key) ?? 1"
        @pick="emit('pick', $event)"
      />
    </g>
    <rect v-if="box.kind !== 'gap'" class="outline" v-bind="frame" rx="4" />
  </g>
</template>

<style scoped>
text {
  fill: var(--ink);
  dominant-baseline: central;
}

.body {
  fill: var(--pane);
}

.heading {
  fill: var(--chip);
}

.outline {
  fill: none;
  stroke: var(--dim);
}

.title {
  font-weight: 700;
}

.remark {
  font-family: var(--sans);
  text-anchor: end;
}

.current .heading {
  fill: var(--current-soft);
}

.block .heading {
  fill: var(--path-soft);
}

.shared .heading,
.leaked .heading {
  fill: var(--wrong-soft);
}

.shared .outline,
.leaked .outline {
  stroke: var(--wrong);
  stroke-width: 2;
}

.shared .remark,
.leaked .remark {
  fill: var(--wrong);
  font-weight: 700;
}

.block.freed .heading {
  fill: none;
}

.block.freed .outline {
  stroke-dasharray: 4 3;
}

.gap text,
.block.freed text,
.slot:not(.known) text,
.uninitialised .value {
  fill: var(--dim);
  font-weight: 400;
}

.block.freed .value {
  text-decoration: line-through;
}

.slot > rect {
  fill: transparent;
  stroke: var(--line);
}

.known {
  cursor: pointer;
}

.known:hover > rect {
  fill: var(--chip);
}

.value {
  text-anchor: end;
}

.element .value {
  text-anchor: middle;
}

.slot.changed > rect {
  fill: var(--current-soft);
}

.changed .value {
  font-weight: 800;
}

.slot.freed .value,
.slot.gone .value {
  fill: var(--wrong);
  font-weight: 700;
}
</style>
