<script setup lang="ts">
import type { ShownLink, TreeScene } from "@mazestep/scene";
import { computed } from "vue";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureCell from "../parts/FigureCell.vue";
import FigureLine from "../parts/FigureLine.vue";
import FigureMark from "../parts/FigureMark.vue";
import NodesCaption from "../parts/NodesCaption.vue";
import { CHARACTER, growthOf, inward, useRoom } from "../parts/room";
import { clipped } from "../viewport/clipped";

type Point = readonly [x: number, y: number];

/** In ems. */
const EMS = { node: 3, leastLevel: 3, level: 5.4, top: 2.2, foot: 3, margin: 0.5 };
const MAX_CHARACTERS = 8;

const SIGNS = { node: "", more: "…", null: null, unset: "?", wild: "✕" };

const { scene } = defineProps<{ scene: TreeScene }>();

const characters = computed(() => Math.min(MAX_CHARACTERS, scene.characters));
const leastEms = computed(() => CHARACTER * characters.value + 0.9);
const room = useRoom(({ width, height, fontSize }) => ({
  rows: Math.max(2, Math.floor((height / fontSize - EMS.top - EMS.foot) / EMS.leastLevel)),
  cols: Math.max(3, Math.floor((width / fontSize - 2 * EMS.margin) / leastEms.value)),
}));

const frame = computed(() => {
  const em = room.fontSize * growthOf(room);
  const { rows, cols } = scene.scroll.shown;
  const free = room.width - 2 * EMS.margin * em;
  const unit = Math.min(free / cols, 1.6 * leastEms.value * em);
  const level = Math.min(
    EMS.level * em,
    (room.height - (EMS.top + EMS.foot) * room.fontSize) / Math.max(rows - 0.3, 1),
  );
  const gaps = scene.nodes.flatMap((a) =>
    scene.nodes.flatMap((b) => (a.row === b.row && a.col < b.col ? (b.col - a.col) * unit : [])),
  );
  const widest = Math.max(EMS.node, leastEms.value + 0.6) * em;
  const width = Math.min(widest, ...gaps.map((gap) => gap - 2));
  const height = Math.min(EMS.node * em, width, 0.68 * level);
  const fontSize = Math.min(1.15 * em, 0.55 * height, (width - 5) / (CHARACTER * characters.value));
  const left = (room.width - (cols - 1) * unit) / 2;
  return { unit, level, left, fontSize, height, width: characters.value > 2 ? width : height };
});

const nodes = computed(() => {
  const { unit, level, left, height } = frame.value;
  const top = EMS.top * room.fontSize + height / 2;
  return scene.nodes.map((node) => ({
    ...node,
    x: left + node.col * unit,
    y: top + node.row * level,
  }));
});
const points = computed(
  () => new Map<string | null, Point>(nodes.value.map(({ key, x, y }) => [key, [x, y]])),
);

/** Where a link that leads to no drawn node ends. */
function stubOf([x, y]: Point, { order }: ShownLink): Point {
  const [index, count] = order ?? [0, 1];
  const { height } = frame.value;
  return [x + (count > 1 ? index / (count - 1) - 0.5 : 0) * 1.7 * height, y + 1.05 * height];
}

const links = computed(() => {
  const branches = new Set(scene.branches);
  return scene.links.flatMap((link) => {
    const [from, to, was] = [link.from, link.to, link.was].map((key) => points.value.get(key));
    if (!from) return [];
    const isBranch = branches.has(link.key);
    // A parent link is the branch seen from below, unless it is wrong or has just been used.
    const isAnswer =
      !link.order && scene.links.some((each) => each.from === link.to && each.to === link.from);
    if (!link.order && !to) return [];
    if ((link.end === "null" || isAnswer) && link.state === "plain") return [];
    const label = to && !isBranch ? link.name : link.tag;
    return {
      ...link,
      from,
      to: to ?? stubOf(from, link),
      was,
      label,
      isStub: !to,
      isOdd: !!to && !isBranch,
    };
  });
});

/** A root has its marks above it. Any other node has them on the side that has more room. */
const marks = computed(() => {
  const { width, height } = frame.value;
  return nodes.value.flatMap(({ marks: all, x, y, row }) => {
    const gapTo = (side: number): number =>
      Math.min(
        side > 0 ? room.width - x + width / 2 : x + width / 2,
        ...nodes.value.flatMap((each) =>
          each.row === row && side * (each.x - x) > 0 ? side * (each.x - x) : [],
        ),
      );
    if (all.length === 0) return [];
    const label = clipped(all.map((each) => each.label).join(), 20);
    const tone = all.every(({ isOuter }) => isOuter) ? ("faint" as const) : ("active" as const);
    const needed = width + 14 + label.length * CHARACTER * room.fontSize;
    const side = [1, -1].find((each) => row > 0 && gapTo(each) > needed);
    const place = side
      ? {
          x: x + side * (width / 2 + 3),
          y,
          points: side > 0 ? ("left" as const) : ("right" as const),
        }
      : { x, y: y - height / 2 - 2, points: "down" as const, offset: inward(room, x, label) };
    return { key: all[0].key, label, tone, ...place };
  });
});
</script>

<template>
  <FigureCanvas kind="tree" class="nodes" :label="$t('tree.title')">
    <g :font-size="room.small(0.85)">
      <template v-for="link in links" :key="link.key">
        <FigureLine
          v-if="link.was"
          :from="link.from"
          :to="link.was"
          :radius="frame.height / 2"
          state="former"
        />
        <FigureLine
          :from="link.from"
          :to="link.to"
          :radius="link.isStub ? frame.height / 5 : frame.height / 2"
          :state="link.state"
          :has-head="link.isOdd"
          :bend="link.isOdd ? frame.height : 0"
          :label="link.label"
          :part="link.part"
          :name="link.name"
        />
        <text v-if="link.isStub" class="faint" :x="link.to[0]" :y="link.to[1]">{{
          SIGNS[link.end] ?? scene.nil
        }}</text>
      </template>
      <template v-for="{ key, x, y } in nodes" :key="key">
        <FigureLine
          v-if="scene.entered.includes(key)"
          :from="[x, y - 1.4 * frame.height]"
          :to="[x, y]"
          :radius="frame.height / 2"
          state="former"
        />
      </template>
    </g>
    <template v-for="node in nodes" :key="node.key">
      <FigureCell
        :x="node.x"
        :y="node.y"
        :width="frame.width"
        :height="frame.height"
        :text="node.text"
        :look="node.look"
        :is-read="node.isRead"
        :font-size="frame.fontSize"
        :part="node.part"
        :name="$t('figures.node')"
        is-round
      />
      <text
        v-if="node.fate || node.note"
        class="glides note"
        :class="node.fate === 'lost' ? 'tone-wrong' : 'tone-faint'"
        fill="currentcolor"
        :font-size="room.small(0.8)"
        :style="{ transform: `translate(${node.x}px, ${node.y + frame.height / 2}px)` }"
        dy="0.7em"
        >{{ node.fate ? $t(`figures.${node.fate}`) : clipped(node.note, 10) }}</text
      >
    </template>
    <FigureMark v-for="{ key, ...mark } in marks" :key="key" v-bind="mark" />
    <NodesCaption :scene="scene" />
  </FigureCanvas>
</template>

<style scoped>
.note {
  stroke: var(--pane);
  stroke-width: 3;
  paint-order: stroke;
}
</style>
