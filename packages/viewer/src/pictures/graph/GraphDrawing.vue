<script setup lang="ts">
import type { GraphScene } from "@mazestep/scene";
import { computed } from "vue";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureCaption from "../parts/FigureCaption.vue";
import FigureCell from "../parts/FigureCell.vue";
import FigureLine from "../parts/FigureLine.vue";
import FigureMark from "../parts/FigureMark.vue";
import { useRoom } from "../parts/room";

type Point = readonly [x: number, y: number];

/** In ems. */
const EMS = { vertex: 3, leastVertex: 1.6, side: 3.2, note: 0.85 };

/** The layout is stretched to fill the pane, but by no more than this. */
const MOST_STRETCH = 1.6;

const { scene } = defineProps<{ scene: GraphScene }>();
const room = useRoom();

const frame = computed(() => {
  const em = room.fontSize;
  const { vertices, aspect, notes } = scene;
  const margin = (EMS.vertex / 2 + Math.max(notes * EMS.note * 1.1, 1.6) + 0.5) * em;
  const [width, height] = [room.width - 2 * EMS.side * em, room.height - 2 * margin];
  const isTurned = height > 1.15 * width;
  const [long, short] = isTurned ? [height, width] : [width, height];
  const sizes = [
    Math.min(long, short * aspect * MOST_STRETCH),
    Math.min(short, (long / aspect) * MOST_STRETCH),
  ];
  const points = new Map(
    vertices.map(({ index, x, y }): [number, Point] => {
      const [along, across] = [(x - 0.5) * sizes[0], (y - 0.5) * sizes[1]];
      const [dx, dy] = isTurned ? [across, along] : [along, across];
      return [index, [room.width / 2 + dx, room.height / 2 + dy]];
    }),
  );
  const all = [...points.values()];
  const nearest = Math.min(
    ...all.flatMap(([x, y], i) => all.slice(0, i).map(([a, b]) => Math.hypot(x - a, y - b))),
  );
  const size = Math.max(EMS.leastVertex * em, Math.min(EMS.vertex * em, 0.55 * nearest));
  return { points, size };
});

const pointOf = (vertex: number): Point => frame.value.points.get(vertex) ?? [0, 0];

/** Two edges that run opposite ways bow apart. */
const edges = computed(() => {
  const ends = new Set(scene.edges.map(({ from, to }) => `${from} ${to}`));
  return scene.edges.map((edge) => ({ ...edge, isPaired: ends.has(`${edge.to} ${edge.from}`) }));
});

/** Notes stand on the outer side of a vertex, and marks on the inner. */
const vertices = computed(() =>
  scene.vertices.map((vertex) => {
    const [x, y] = pointOf(vertex.index);
    const side = y < room.height / 2 ? -1 : 1;
    return { ...vertex, x, y, side };
  }),
);
const noteY = (y: number, side: number, line: number): number =>
  y + side * (frame.value.size / 2 + (line + 0.75) * 1.1 * room.small(EMS.note));
</script>

<template>
  <FigureCanvas kind="graph" :label="`${$t('graph.title')} ${scene.name}`">
    <text :x="8" :y="room.fontSize" text-anchor="start" font-weight="700">{{ scene.name }}</text>
    <FigureLine
      v-for="{ from, to, weight, isBoth, isPaired, state, part } in edges"
      :key="`${from} ${to} ${weight}`"
      :from="pointOf(from)"
      :to="pointOf(to)"
      :radius="frame.size / 2"
      :state="state"
      :has-head="!isBoth"
      :bend="isPaired ? 0.45 * frame.size : 0"
      :label="weight"
      :part="part"
      :name="$t('graph.edge', { from, to })"
    />
    <template v-for="vertex in vertices" :key="vertex.index">
      <FigureCell
        :x="vertex.x"
        :y="vertex.y"
        :width="frame.size"
        :height="frame.size"
        :text="String(vertex.index)"
        :look="vertex.look"
        :is-read="vertex.isRead"
        :font-size="Math.min(1.15 * room.fontSize, 0.55 * frame.size)"
        :part="vertex.part"
        :name="$t('graph.vertex')"
        is-round
      />
      <text
        v-for="({ text, isWritten, part }, line) in vertex.notes"
        :key="line"
        class="note"
        :class="{ written: isWritten, faint: !isWritten }"
        :x="vertex.x"
        :y="noteY(vertex.y, vertex.side, line)"
        :font-size="room.small(EMS.note)"
        :data-part="part.join()"
        tabindex="-1"
        role="button"
        >{{ text }}</text
      >
    </template>
    <template v-for="{ marks, x, y, side } in vertices" :key="marks[0] ?? `${x} ${y}`">
      <FigureMark
        v-if="marks.length > 0"
        :x="x"
        :y="y - side * (frame.size / 2 + 2)"
        :label="marks.join()"
        :points="side > 0 ? 'down' : 'up'"
      />
    </template>
    <FigureCaption
      v-if="scene.count > scene.vertices.length"
      :text="$t('graph.some', { shown: scene.vertices.length, count: scene.count })"
    />
  </FigureCanvas>
</template>

<style scoped>
.note {
  stroke: var(--pane);
  stroke-width: 4;
  stroke-linejoin: round;
  paint-order: stroke;
}

.note.written,
.note:focus-visible {
  fill: var(--on-current);
  stroke: var(--current);
  stroke-width: 7;
  font-weight: 700;
}
</style>
