<script setup lang="ts">
import type { FigurePart, Strips } from "@mazestep/scene";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import FigureFlights, { type Flight } from "./FigureFlights.vue";
import FigureName from "./FigureName.vue";
import FigureStrip from "./FigureStrip.vue";
import { useRoom } from "./room";
import { EM, layOut } from "./strip-layout";

/** Sequences and their names, across the room's width, in a band of this height from `top` down. */
const {
  scene,
  height,
  top = 0,
  within = [],
} = defineProps<{ scene: Strips; height: number; top?: number; within?: FigurePart }>();

const { t } = useI18n();
const room = useRoom();
const layout = computed(() =>
  layOut(scene, { width: room.width, height, fontSize: room.fontSize }),
);

function centreOf(strip: number, index: number): [x: number, y: number] {
  const { left, cellWidth, cellHeight, perLine, lanes } = layout.value;
  const { slots } = scene.strips[strip];
  const place = Math.max(0, Math.min(slots.length - 1, index - (slots.at(0)?.index ?? 0)));
  const y = lanes[strip].top + Math.floor(place / perLine) * lanes[strip].pitch;
  return [left + ((place % perLine) + 0.5) * cellWidth, y + cellHeight / 2];
}

const captions = computed(() =>
  scene.strips.map(({ name, state, length, slots }, i) => {
    const { left, cellWidth, cellHeight, perLine, isTitleAbove, nameWidth, lanes } = layout.value;
    const above = lanes[i].top - (EM.index + EM.title / 2) * room.fontSize;
    const middle = lanes[i].top + cellHeight / 2;
    const isBoxed = scene.names.some((each) => each.name === name);
    const isAbove = isTitleAbove || nameWidth > 0;
    const sharers = scene.names.filter(({ target }) => target === i).map((each) => each.name);
    const remark =
      state === "absent" && !isBoxed
        ? t("figures.absent", { name })
        : state === "shared"
          ? t("figures.shared")
          : "";
    const [from, to] = [slots.at(0)?.index ?? 0, slots.at(-1)?.index ?? 0];
    const extent = length === null ? "" : t("figures.more", { from, to, count: length });
    return {
      title: isBoxed ? null : { x: isAbove ? left : left - 8, y: isAbove ? above : middle },
      anchor: isAbove ? "start" : "end",
      remark: { text: remark, x: left + 4, y: middle },
      corner: {
        text: state === "freed" || state === "gone" ? t(`figures.${state}`) : extent,
        x: left + perLine * cellWidth,
        y: above,
      },
      label: [name, ...sharers.filter((each) => each !== name)].join(", "),
    };
  }),
);

/** Each name has one place for the whole run. Only its arrow moves. */
const names = computed(() => {
  const { left, cellHeight, nameWidth, hasDetails, lanes } = layout.value;
  const boxHeight = (hasDetails ? 2.9 : 1.9) * room.fontSize;
  const middleOf = (strip: number): number => lanes[strip].top + cellHeight / 2;
  return scene.names.map((name) => {
    const placeAmong = (others: readonly unknown[]): number =>
      others.indexOf(name) - (others.length - 1) / 2;
    const mates = scene.names.filter(({ home }) => home === name.home);
    const sharers = scene.names.filter(({ target }) => target === name.target);
    const spread = cellHeight / (sharers.length + 0.5);
    return {
      name,
      hasDetails,
      x: left - EM.arrow * room.fontSize,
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

const flights = computed(() =>
  scene.strips.flatMap(({ slots }, i) =>
    slots.flatMap(({ index, text, from }): Flight[] => {
      const width = layout.value.cellWidth - 2;
      return from ? [{ text, width, from: centreOf(...from), to: centreOf(i, index) }] : [];
    }),
  ),
);
</script>

<template>
  <g
    :transform="`translate(${(room.width * (1 - layout.scale)) / 2}, ${top}) scale(${layout.scale})`"
  >
    <g v-for="(caption, i) in captions" :key="i" role="group" :aria-label="caption.label">
      <text
        v-if="caption.title"
        v-bind="caption.title"
        :text-anchor="caption.anchor"
        font-weight="700"
        >{{ scene.strips[i].name }}</text
      >
      <text
        v-if="caption.remark.text"
        class="faint remark"
        :x="caption.remark.x"
        :y="caption.remark.y"
        text-anchor="start"
        >{{ caption.remark.text }}</text
      >
      <text
        v-if="caption.corner.text"
        class="faint small remark"
        :x="caption.corner.x"
        :y="caption.corner.y"
        text-anchor="end"
        >{{ caption.corner.text }}</text
      >
      <FigureStrip
        :strip="scene.strips[i]"
        :layout="layout"
        :centre-of="(index) => centreOf(i, index)"
        :within="within"
      />
    </g>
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
