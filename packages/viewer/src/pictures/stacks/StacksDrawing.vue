<script setup lang="ts">
import type { StacksScene } from "@mazestep/scene";
import { computed } from "vue";
import FigureArrow from "../parts/FigureArrow.vue";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureCell from "../parts/FigureCell.vue";
import FigureFlights, { type Flight } from "../parts/FigureFlights.vue";
import FigureStrips from "../parts/FigureStrips.vue";
import { CHARACTER, useRoom, type Room } from "../parts/room";
import { capacityOf } from "../parts/strip-layout";
import { clipped } from "../viewport/clipped";

/** In ems. Above the piles there is room for the arrow of a move. */
const EM = { above: 3, captions: 4.6, strip: 7, leastSlot: 1.5, greatestSlot: 2.8, widest: 11 };

/** In a part, the pile that stands for the strips. */
const STRIPS = [-1];

const { scene } = defineProps<{ scene: StacksScene }>();

const stripsHeight = (room: Room): number =>
  scene.piles.length === 0
    ? room.height
    : (scene.strips?.strips.length ?? 0) * EM.strip * room.fontSize;
const freeIn = (room: Room): number =>
  room.height - stripsHeight(room) - (EM.above + EM.captions) * room.fontSize;

const room = useRoom((room) => ({
  rows: Math.max(1, Math.floor(freeIn(room) / (EM.leastSlot * room.fontSize))),
  cols: scene.strips ? capacityOf(scene.strips, room).perLine : 1,
}));

const layout = computed(() => {
  const { width, fontSize } = room;
  const free = freeIn(room);
  const slot = Math.max(fontSize, Math.min(free / scene.height, EM.greatestSlot * fontSize));
  const widest = Math.max(EM.widest, scene.characters * CHARACTER + 2) * fontSize;
  const pitch = Math.min((width - fontSize) / scene.piles.length, widest);
  const floor = stripsHeight(room) + EM.above * fontSize + (free + slot * scene.height) / 2;
  return { slot, pitch, floor, base: pitch - fontSize, valueSize: Math.max(fontSize, slot / 2.3) };
});

function centreOf(pile: number, index: number): [x: number, y: number] {
  const { slot, pitch, floor } = layout.value;
  const place = Math.max(0, index - (scene.piles[pile].slots.at(0)?.index ?? 0));
  const x = room.width / 2 + (pile - (scene.piles.length - 1) / 2) * pitch;
  return [x, floor - 3 - (Math.min(place, scene.height) + 0.5) * slot];
}

function widthOf(share: number): number {
  const { base, valueSize } = layout.value;
  const least = Math.min(base, (scene.characters * CHARACTER + 0.6) * valueSize);
  return least + (base - 8 - least) * share;
}

const piles = computed(() =>
  scene.piles.map((pile, i) => {
    const fitting = Math.floor(layout.value.pitch / (CHARACTER * room.fontSize));
    const slots = pile.slots.map((slot) => {
      const [x, y] = centreOf(i, slot.index);
      return { ...slot, x, y, width: widthOf(slot.share) };
    });
    // Where the counter's name would crowd its neighbour, its value is what matters.
    const { counter } = pile;
    const count = counter && counter.length >= fitting - 1 ? counter.replace(/.* = /, "") : counter;
    const captions = [pile.name, count ?? "", pile.labels.join(",")];
    const hidden = pile.count - slots.filter(({ was }) => was === undefined).length;
    return {
      ...pile,
      x: centreOf(i, 0)[0],
      slots,
      hidden,
      captions: captions.map((text) => clipped(text, fitting)),
    };
  }),
);

const flights = computed(() =>
  piles.value.flatMap(({ slots }) =>
    slots.flatMap(({ text, from, x, y, width }): Flight[] =>
      from ? [{ text, width, from: centreOf(...from), to: [x, y] }] : [],
    ),
  ),
);

const arcs = computed(() =>
  flights.value.slice(-1).map(({ from, to }) => {
    const { slot } = layout.value;
    const peak = Math.min(from[1], to[1]) - slot / 2 - EM.above * room.fontSize;
    const [start, end] = [from[1] - slot / 2 - 2, to[1] - slot / 2 - 2];
    return {
      from: [from[0], start] as const,
      to: [to[0], end] as const,
      leaves: [0, peak - start] as const,
      arrives: [0, end - peak] as const,
    };
  }),
);
</script>

<template>
  <FigureCanvas kind="stacks" :label="$t('stacks.title')">
    <FigureStrips
      v-if="scene.strips"
      :scene="scene.strips"
      :height="stripsHeight(room)"
      :within="STRIPS"
    />
    <g
      v-for="(pile, i) in piles"
      :key="i"
      role="group"
      :aria-label="pile.name"
      :opacity="pile.isPresent ? 1 : 0.4"
    >
      <line
        class="base"
        :x1="pile.x - layout.base / 2"
        :x2="pile.x + layout.base / 2"
        :y1="layout.floor"
        :y2="layout.floor"
      />
      <FigureCell
        v-for="slot in pile.slots"
        :key="slot.index"
        :class="{ taken: slot.was }"
        :x="slot.x"
        :y="slot.y"
        :width="slot.width"
        :height="layout.slot - 2"
        :text="slot.was ?? slot.text"
        :look="slot.look"
        :font-size="layout.valueSize"
        :is-read="slot.isRead"
        :part="slot.part"
        :name="`${pile.name}[${slot.index}]`"
      />
      <g :transform="`translate(${pile.x}, ${layout.floor})`">
        <text y="1.2em" font-weight="700">{{ pile.captions[0] }}</text>
        <text y="2.5em" class="faint">{{ pile.captions[1] }}</text>
        <text y="3.8em" class="tone-active" fill="currentcolor" font-weight="700">{{
          pile.hidden > 0 ? $t("stacks.below", { count: pile.hidden }) : pile.captions[2]
        }}</text>
      </g>
    </g>
    <FigureArrow v-for="arc in arcs" :key="scene.step + arc.to.join()" v-bind="arc" tone="faint" />
    <FigureFlights
      :step="scene.step"
      :flights="flights"
      :height="layout.slot - 2"
      :font-size="layout.valueSize"
    />
  </FigureCanvas>
</template>

<style scoped>
.base {
  stroke: var(--ink);
  stroke-width: 4;
  stroke-linecap: round;
}

.taken {
  text-decoration: line-through;
}
</style>
