<script setup lang="ts">
import type { ListScene, Look, ShownLink } from "@mazestep/scene";
import { computed } from "vue";
import FigureArrow from "../parts/FigureArrow.vue";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureCell from "../parts/FigureCell.vue";
import FigureMark from "../parts/FigureMark.vue";
import NodesCaption from "../parts/NodesCaption.vue";
import { CHARACTER, inward, useRoom } from "../parts/room";
import type { Tone } from "../parts/tone";
import { clipped } from "../viewport/clipped";
import { curveOf, slotOf, type Box, type Sizes } from "./geometry";

/** In ems. A row has its marks above its nodes, and its arcs below them. */
const EMS = { slot: 1.15, gap: 1.7, height: 2.5, above: 3.6, row: 7.6, foot: 1.6, margin: 0.6 };
const MAX_CHARACTERS = 10;
const MOST_GROWTH = 1.5;
/** More marks than this on one node share their lines. */
const MARK_LINES = 2;

const SIGNS = { node: "", more: "…", null: "/", unset: "?", wild: "✕" };
const TONES: Record<ShownLink["state"], Tone> = {
  plain: "plain",
  active: "active",
  written: "active",
  read: "tested",
};

const { scene } = defineProps<{ scene: ListScene }>();

const valueEms = computed(() => CHARACTER * Math.min(MAX_CHARACTERS, scene.characters) + 1.2);
const pitchEms = computed(() => valueEms.value + (scene.hasBackLinks ? 2 : 1) * EMS.slot + EMS.gap);
const room = useRoom(({ width, height, fontSize }) => ({
  rows: Math.max(1, Math.floor((height / fontSize - EMS.foot + 1) / EMS.row)),
  cols: Math.max(2, Math.floor((width / fontSize + EMS.gap - 2 * EMS.margin) / pitchEms.value)),
}));

/** It goes by the most nodes that the run has, so that it does not change as the list grows. */
const frame = computed(() => {
  const cols = Math.min(room.capacity.cols, Math.max(scene.most, scene.scroll.cols, 3));
  const rows = Math.min(
    room.capacity.rows,
    Math.max(scene.scroll.rows, Math.ceil(scene.most / cols) + 1),
  );
  const across = cols * pitchEms.value - EMS.gap + 2 * EMS.margin;
  const down = rows * EMS.row + EMS.foot - 1;
  const em = Math.min(
    MOST_GROWTH * room.fontSize,
    room.width / across,
    Math.max(room.fontSize, room.height / down),
  );
  const left = (room.width - across * em) / 2 + EMS.margin * em;
  return { em, left, top: Math.max(0, (room.height - down * em) / 2) };
});

const sizes = computed((): Sizes => {
  const { em } = frame.value;
  const { hasBackLinks } = scene;
  return { value: valueEms.value * em, slot: EMS.slot * em, height: EMS.height * em, hasBackLinks };
});

const nodes = computed(() => {
  const { em, left, top } = frame.value;
  const inset = (scene.hasBackLinks ? EMS.slot : 0) + valueEms.value / 2;
  return scene.nodes.map((node) => ({
    ...node,
    x: left + (node.col * pitchEms.value + inset) * em,
    y: top + (node.row * EMS.row + EMS.above + EMS.height / 2) * em,
  }));
});

const links = computed(() => {
  const boxes = new Map<string | null, Box>(nodes.value.map((node) => [node.key, node]));
  return nodes.value.flatMap((node) =>
    scene.links
      .filter(({ from }) => from === node.key)
      .map((link) => {
        const [curve, former] = [link.to, link.was].map((key) => {
          const box = boxes.get(key);
          return box && curveOf(node, box, link, sizes.value);
        });
        const [x, y] = slotOf(node, link, sizes.value);
        const look: Look =
          link.state === "written" ? "now" : node.look === "now" ? "plain" : node.look;
        return { ...link, x, y, look, curve, former, owner: node.text };
      }),
  );
});

/** The first mark of a node has the tip. The others stand above it. */
const marks = computed(() =>
  nodes.value.flatMap(({ marks: all, x, y }) => {
    const perLine = Math.ceil(all.length / MARK_LINES);
    return all.flatMap(({ key, isOuter }, i) => {
      if (i % perLine !== 0) return [];
      const names = all.slice(i, i + perLine).map((each) => each.label);
      const label = clipped(names.join(), 18);
      const lift = sizes.value.height / 2 + 2 + (i / perLine) * 1.15 * room.fontSize;
      const tone: Tone = isOuter ? "faint" : "active";
      return { key, x, y: y - lift, label, offset: inward(room, x, label), tone, hasTip: i === 0 };
    });
  }),
);
const noteLength = computed(
  () => Math.floor((pitchEms.value * frame.value.em) / (CHARACTER * room.small(0.85))) - 1,
);
</script>

<template>
  <FigureCanvas kind="list" class="nodes" :label="$t('list.title')">
    <template v-for="node in nodes" :key="node.key">
      <FigureCell
        :x="node.x"
        :y="node.y"
        :width="sizes.value - 1"
        :height="sizes.height"
        :text="node.text"
        :look="node.look"
        :is-read="node.isRead"
        :font-size="1.1 * frame.em"
        :part="node.part"
        :name="$t('figures.node')"
      />
      <text
        v-if="node.fate || node.note"
        class="glides"
        :class="node.fate === 'lost' ? 'tone-wrong' : 'tone-faint'"
        fill="currentcolor"
        :font-size="room.small(0.85)"
        :style="{
          transform: `translate(${node.x + sizes.slot / 2}px, ${node.y + sizes.height / 2}px)`,
        }"
        dy="0.8em"
        >{{ node.fate ? $t(`figures.${node.fate}`) : clipped(node.note, noteLength) }}</text
      >
    </template>
    <FigureCell
      v-for="link in links"
      :key="link.key"
      :x="link.x"
      :y="link.y"
      :width="sizes.slot - 1"
      :height="sizes.height"
      :text="SIGNS[link.end]"
      :look="link.look"
      :is-read="link.state === 'read'"
      :font-size="frame.em"
      :part="link.part"
      :name="`${link.owner} ${link.name}`"
    />
    <template v-for="link in links" :key="link.key">
      <FigureArrow v-if="link.former" v-bind="link.former" tone="faint" class="former" />
      <FigureArrow v-if="link.curve" v-bind="link.curve" :tone="TONES[link.state]" has-dot />
    </template>
    <FigureMark
      v-for="{ key, hasTip, ...mark } in marks"
      :key="key"
      v-bind="mark"
      :class="{ above: !hasTip }"
      points="down"
    />
    <NodesCaption :scene="scene" />
  </FigureCanvas>
</template>

<style scoped>
.above :deep(path) {
  display: none;
}

.former {
  opacity: 0.5;
  stroke-dasharray: 3 3;
}
</style>
