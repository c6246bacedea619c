<script setup lang="ts">
import type { FigurePart, Strip, Strips } from "@mazestep/scene";
import { computed } from "vue";
import { t } from "../../ui/translate";
import { steady } from "../../state/playback/steady";
import FigureFlights, { type Flight } from "./FigureFlights.vue";
import FigureName from "./FigureName.vue";
import FigureStrip from "./FigureStrip.vue";
import { useRoom } from "./room";
import { EM, fitted, layOut } from "./strip-layout";

/** Sequences and their names, across the room's width, in a band of this height from `top` down. */
const {
  scene,
  height,
  top = 0,
  within = [],
} = defineProps<{ scene: Strips; height: number; top?: number; within?: FigurePart }>();

const room = useRoom();
const box = computed(() => ({ ...room, height }));
/** Many steps change nothing but the count of steps. */
const content = steady(() => ({ ...scene, step: undefined }));
const shown = steady(() => fitted(content.value, box.value));
const layout = steady(() => layOut(shown.value, box.value));

function centreOf(strip: number, index: number): [x: number, y: number] {
  const { left, cellWidth, cellHeight, perLine, lanes } = layout.value;
  const { slots } = shown.value.strips[strip];
  const place = Math.max(0, Math.min(slots.length - 1, index - (slots.at(0)?.index ?? 0)));
  const y = lanes[strip].top + Math.floor(place / perLine) * lanes[strip].pitch;
  return [left + ((place % perLine) + 0.5) * cellWidth, y + cellHeight / 2];
}

const isDamaged = computed(() =>
  shown.value.strips.some(({ slots }) => slots.some(({ look, was }) => look === "wrong" && was)),
);

/** A strip with no elements has a remark in their place. Any other has it above its right end. */
function remarkOn({ name, state }: Strip): string {
  if (state === "freed" || state === "gone") return t(`figures.${state}`);
  if (state === "shared") return t(isDamaged.value ? "figures.overwritten" : "figures.shared");
  return state === "absent" && !isBoxed(name) ? t("figures.absent", { name }) : "";
}

/** With no empty lane to say it in, the damage is explained under the last strip. */
const footAt = computed(() => {
  const { top, pitch } = layout.value.lanes[shown.value.strips.length - 1];
  const isSaid = shown.value.strips.some(({ state }) => state === "shared");
  const y = Math.min(top + pitch, height - room.fontSize / 2);
  return isDamaged.value && !isSaid ? { x: room.width / 2, y } : null;
});

const isBoxed = (name: string): boolean => shown.value.names.some((each) => each.name === name);

const captions = steady(() =>
  shown.value.strips.map((strip, i) => {
    const { left, cellWidth, cellHeight, perLine, isTitleAbove, nameWidth, lanes } = layout.value;
    const { fontSize } = room;
    const above = lanes[i].top - (EM.index + EM.title / 2) * fontSize;
    const middle = lanes[i].top + cellHeight / 2;
    const title =
      isTitleAbove || nameWidth > 0
        ? { x: left, y: above, "text-anchor": "start" }
        : { x: left - 0.6 * fontSize, y: middle, "text-anchor": "end" };
    const right = { x: left + perLine * cellWidth, "text-anchor": "end" };
    // With no room above, it takes the line of the old values, which a freed block does not have.
    const y = above > fontSize / 2 ? above : middle + (cellHeight + EM.note * fontSize) / 2;
    const sharers = shown.value.names.filter(({ target }) => target === i).map((each) => each.name);
    return {
      title: isBoxed(strip.name) ? null : title,
      remark: remarkOn(strip),
      remarkAt:
        strip.slots.length > 0
          ? { ...right, y }
          : { x: left + 4, y: middle, "text-anchor": "start" },
      label: [...new Set([strip.name, ...sharers])].join(", "),
    };
  }),
);

/** Each name has one place for the whole run. Only its arrow moves. */
const names = steady(() => {
  const { left, cellHeight, nameWidth, arrowWidth, hasDetails, lanes } = layout.value;
  const boxHeight = (hasDetails ? EM.nameBox : 1.7) * room.fontSize;
  const middleOf = (strip: number): number => lanes[strip].top + cellHeight / 2;
  return shown.value.names.map((name) => {
    const placeAmong = (others: readonly unknown[]): number =>
      others.indexOf(name) - (others.length - 1) / 2;
    const mates = shown.value.names.filter(({ home }) => home === name.home);
    const sharers = shown.value.names.filter(({ target }) => target === name.target);
    const spread = cellHeight / (sharers.length + 0.5);
    return {
      name,
      hasDetails,
      x: left - arrowWidth,
      y: middleOf(name.home) + placeAmong(mates) * (boxHeight + 8),
      width: nameWidth,
      height: boxHeight,
      to:
        typeof name.target === "number"
          ? ([left - 1, middleOf(name.target) + placeAmong(sharers) * spread] as const)
          : null,
    };
  });
});

const flights = steady(() =>
  shown.value.strips.flatMap(({ slots }, i) =>
    slots.flatMap(({ index, text, from }): Flight[] => {
      const width = layout.value.cellWidth - 2;
      return from && from[0] < shown.value.strips.length
        ? [{ text, width, from: centreOf(...from), to: centreOf(i, index) }]
        : [];
    }),
  ),
);
</script>

<template>
  <g
    :transform="`translate(${(room.width * (1 - layout.scale)) / 2}, ${top}) scale(${layout.scale})`"
  >
    <g v-for="(caption, i) in captions" :key="i" role="group" :aria-label="caption.label">
      <text v-if="caption.title" v-bind="caption.title" font-weight="700">{{
        scene.strips[i].name
      }}</text>
      <text v-if="caption.remark" class="faint small remark" v-bind="caption.remarkAt">{{
        caption.remark
      }}</text>
      <FigureStrip
        :strip="shown.strips[i]"
        :layout="layout"
        :place="i"
        :centre-of="centreOf"
        :within="within"
      />
    </g>
    <text v-if="footAt" class="faint small remark" v-bind="footAt">{{
      $t("figures.overwritten")
    }}</text>
    <template v-for="each in names" :key="each.name.name">
      <FigureName v-if="each.name.target !== null" v-bind="each" />
    </template>
    <FigureFlights
      :step="scene.step"
      :flights="flights"
      :height="layout.cellHeight"
      :font-size="layout.valueSize"
    />
  </g>
</template>

<style scoped>
.remark {
  font-family: var(--sans);
}
</style>
