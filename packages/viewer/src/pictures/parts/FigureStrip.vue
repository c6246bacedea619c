<script setup lang="ts">
import type { FigurePart, Strip } from "@mazestep/scene";
import { computed } from "vue";
import { steady } from "../../state/playback/steady";
import { words } from "../../ui/translate";
import { clipped } from "../viewport/clipped";
import FigureCell from "./FigureCell.vue";
import FigureMark from "./FigureMark.vue";
import FigureUndo from "./FigureUndo.vue";
import { CHARACTER, shiftInto, useRoom } from "./room";
import { EM, stackMarks, type StripLayout } from "./strip-layout";

/**
 * One sequence. It has this `place` among the strips. `centreOf` places an index, and
 * `within` goes before each slot's part.
 */
const props = defineProps<{
  strip: Strip;
  layout: StripLayout;
  place: number;
  centreOf: (place: number, index: number) => readonly [x: number, y: number];
  within: FigurePart;
}>();

const room = useRoom();
const centreAt = (index: number): readonly [number, number] => props.centreOf(props.place, index);
const em = computed(() => room.fontSize);
const first = computed(() => props.strip.slots.at(0)?.index ?? 0);
const end = computed(() => first.value + props.strip.slots.length);
/** From the middle of a cell down to where its marks begin. */
const drop = computed(
  () => props.layout.cellHeight / 2 + (props.strip.room.hasNotes ? EM.note * em.value : 2),
);

const slots = steady(() => {
  const { cellWidth } = props.layout;
  const digits = String(end.value).length * CHARACTER * em.value * 0.85;
  const every = digits < cellWidth ? 1 : 5;
  const fitting = Math.floor(cellWidth / (room.character * 0.85 * em.value));
  return props.strip.slots.map((slot) => {
    const [x, y] = centreAt(slot.index);
    const number = slot.index % every === 0 ? String(slot.index) : "";
    const heading = slot.key === undefined ? number : clipped(slot.key, fitting);
    const note = slot.was && clipped(slot.was, fitting);
    const strike = (((note?.length ?? 0) * CHARACTER + 0.5) * em.value) / 2;
    // A level line through one digit would make it another sign.
    const slant = (note?.length ?? 0) > 2 ? 0 : em.value / 4;
    const part = slot.part && [...props.within, ...slot.part];
    return { ...slot, x, y, note, heading, strike, slant, part };
  });
});

/** Dots stand for the elements before the first slot, and after the last. */
const dots = computed(() => {
  const { strip, layout } = props;
  const beside = (index: number, side: number): { x: number; y: number } => {
    const [x, y] = centreAt(index);
    const above = layout.cellHeight / 2 + (EM.index * em.value) / 2;
    return { x: x + (side * layout.cellWidth) / 2, y: y - above };
  };
  return [
    ...(first.value > 0 ? [beside(first.value, -1)] : []),
    ...(strip.slots.length > 0 && end.value < strip.length ? [beside(end.value - 1, 1)] : []),
  ];
});

const marks = steady(() => {
  const { strip, layout } = props;
  const placed = strip.marks.map((mark) => {
    // Outside the slots, a mark stands at their edge unless the line has room.
    const nearest = Math.max(first.value, Math.min(end.value - 1, mark.index));
    const [x, y] = centreAt(nearest);
    const hasRoom = mark.index > nearest && (mark.index - first.value) % layout.perLine !== 0;
    const beyond = (mark.index - nearest) * (hasRoom ? layout.cellWidth : layout.cellWidth / 2);
    return { ...mark, x: x + beyond, y: y + drop.value };
  });
  return stackMarks(placed, strip.room.marks, em.value).map((mark) => ({
    ...mark,
    offset: [shiftInto(room, mark.x, mark.label), mark.line * EM.mark * em.value] as const,
  }));
});

const brackets = computed(() => {
  const { strip, layout } = props;
  const [x, y] = centreAt(first.value);
  const edgeOf = (index: number): number =>
    x + (Math.max(first.value, Math.min(end.value, index)) - first.value - 0.5) * layout.cellWidth;
  const marked = strip.room.marks > 0 ? EM.tip + strip.room.marks * EM.mark : 0;
  return strip.brackets.map(({ depth, label, from, to }, i) => {
    const [left, right] = [edgeOf(from) + 1, Math.max(edgeOf(from) + 1, edgeOf(to) - 1)];
    const middle = (left + right) / 2;
    const [opens, closes] = [from >= first.value ? -7 : 0, to <= end.value ? -7 : 0];
    return {
      depth,
      label,
      y: y + drop.value + (marked + i * EM.bracket + 0.7) * em.value,
      path: `M${left},${opens}V0H${right}V${closes}`,
      x: middle + shiftInto(room, middle, label),
    };
  });
});
</script>

<template>
  <g :data-strip="strip.name" :class="{ freed: strip.state === 'freed' }">
    <g
      v-for="slot in slots"
      :key="slot.index"
      v-memo="[slot, layout, strip.name, strip.room, em, words]"
    >
      <text
        v-if="slot.heading"
        class="faint small"
        aria-hidden="true"
        :x="slot.x"
        :y="slot.y - layout.cellHeight / 2 - (EM.index * em) / 2"
        >{{ slot.heading }}</text
      >
      <FigureCell
        :class="{ written: slot.isNow }"
        :x="slot.x"
        :y="slot.y"
        :width="layout.cellWidth - 2"
        :height="layout.cellHeight"
        :text="slot.text"
        :look="slot.look"
        :font-size="layout.valueSize"
        :is-read="slot.isRead"
        :part="slot.part"
        :name="`${strip.name}[${slot.key || slot.index}]`"
      />
      <g
        v-if="slot.note && strip.room.hasNotes"
        :class="slot.look === 'wrong' ? 'tone-wrong' : 'tone-faint'"
        :transform="`translate(${slot.x}, ${slot.y + layout.cellHeight / 2 + (EM.note * em) / 2 + 1})`"
      >
        <title>{{ $t("figures.was", { value: slot.was }) }}</title>
        <text
          :class="{ small: slot.look !== 'wrong' || slot.note.length > 2 }"
          fill="currentcolor"
          >{{ slot.note }}</text
        >
        <path
          :d="`M${-slot.strike},${slot.slant}L${slot.strike},${-slot.slant}`"
          stroke="currentcolor"
          opacity="0.6"
        />
      </g>
      <FigureUndo
        v-if="slot.isUndone"
        :x="slot.x + layout.cellWidth / 2 - 4"
        :y="slot.y - layout.cellHeight / 2 + 2"
      />
    </g>
    <text v-for="(dot, i) in dots" :key="i" class="faint" v-bind="dot" font-weight="700"
      >…<title>{{ $t("figures.more", { count: strip.length }) }}</title></text
    >
    <FigureMark
      v-for="mark in marks"
      :key="mark.label"
      :x="mark.x"
      :y="mark.y"
      :label="mark.label"
      :offset="mark.offset"
      points="up"
    />
    <g
      v-for="(bracket, i) in brackets"
      :key="bracket.depth"
      class="glides"
      :class="i === 0 ? 'tone-active' : 'tone-faint'"
      :style="{ transform: `translateY(${bracket.y}px)` }"
    >
      <path :d="bracket.path" fill="none" stroke="currentcolor" :stroke-width="i === 0 ? 2 : 1" />
      <text :x="bracket.x" :y="0.8 * em" fill="currentcolor" :font-weight="i === 0 ? 700 : 400">{{
        bracket.label
      }}</text>
    </g>
  </g>
</template>

<style scoped>
.written > :deep(.face) {
  stroke: var(--ink);
  stroke-width: 2;
}

.freed :deep(.face) {
  stroke: var(--dim);
  stroke-dasharray: 3 3;
}
</style>
