<script setup lang="ts">
import type { GraphScene, Vertex } from "@mazestep/scene";
import { computed } from "vue";
import FigureCanvas from "../parts/FigureCanvas.vue";
import FigureCaption from "../parts/FigureCaption.vue";
import FigureCell from "../parts/FigureCell.vue";
import FigureLine from "../parts/FigureLine.vue";
import FigureMark from "../parts/FigureMark.vue";
import { CHARACTER, growthOf, inward, useRoom } from "../parts/room";

type Point = readonly [x: number, y: number];

/** In ems. */
const EMS = { vertex: 3, leastVertex: 1.6, side: 3.6, note: 0.85 };

/** The layout is stretched to fill the pane, but by no more than this. */
const MOST_STRETCH = 1.6;

const { scene } = defineProps<{ scene: GraphScene }>();
const room = useRoom();

const frame = computed(() => {
  const em = room.fontSize;
  const { vertices, aspect, notes } = scene;
  const margin =
    ((EMS.vertex * growthOf(room)) / 2 +
      Math.max((notes * room.small(EMS.note) * 1.2) / em, 1.6) +
      0.8) *
    em;
  const [width, height] = [room.width - 2 * EMS.side * em, room.height - 2 * margin - 0.8 * em];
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
      return [index, [room.width / 2 + dx, (room.height + 1.6 * em) / 2 + dy]];
    }),
  );
  const all = [...points.values()];
  const nearest = Math.min(
    ...all.flatMap(([x, y], i) => all.slice(0, i).map(([a, b]) => Math.hypot(x - a, y - b))),
  );
  const size = Math.max(
    EMS.leastVertex * em,
    Math.min(EMS.vertex * em * growthOf(room), 0.55 * nearest),
  );
  return { points, size };
});

const pointOf = (vertex: number): Point => frame.value.points.get(vertex) ?? [0, 0];

/** Two edges that run opposite ways bow apart. */
const edges = computed(() => {
  const ends = new Set(scene.edges.map(({ from, to }) => `${from} ${to}`));
  return scene.edges.map((edge) => ({ ...edge, isPaired: ends.has(`${edge.to} ${edge.from}`) }));
});

/** Above, below, right and left of a vertex. A mark there points back at it. */
const SIDES = [
  { x: 0, y: -1, points: "down", anchor: "middle" },
  { x: 0, y: 1, points: "up", anchor: "middle" },
  { x: 1, y: 0, points: "left", anchor: "start" },
  { x: -1, y: 0, points: "right", anchor: "end" },
] as const;

/** The sides of a vertex, the freest first. They go by the finished graph, so they never change. */
function sidesOf({ index, neighbours }: Vertex): (typeof SIDES)[number][] {
  const [x, y] = pointOf(index);
  const reach = frame.value.size / 2 + 6 * room.fontSize;
  const crowding = (side: (typeof SIDES)[number]): number => {
    const end = x + side.x * reach;
    if (side.x !== 0 && (end < 0 || end > room.width)) return 2;
    const isInTheWay = ([toX, toY]: Point): boolean =>
      side.x * (toX - x) > 0 &&
      Math.abs(toX - x) < 1.3 * reach &&
      Math.abs(toY - y) < 1.5 * frame.value.size;
    if ([...frame.value.points.values()].some(isInTheWay)) return 1.5;
    const cosines = neighbours.map((other) => {
      const [toX, toY] = pointOf(other);
      return (side.x * (toX - x) + side.y * (toY - y)) / Math.hypot(toX - x, toY - y);
    });
    // Text is wide, so above or below it meets edges that are further round.
    return Math.max(0, ...cosines.map((each) => (side.x === 0 ? each : each ** 3 + 0.05)));
  };
  return [...SIDES].sort((a, b) => crowding(a) - crowding(b));
}

const vertices = computed(() =>
  scene.vertices.map((vertex) => {
    const [x, y] = pointOf(vertex.index);
    const sides = sidesOf(vertex);
    const [side, other] = [sides[0], sides[scene.notes > 0 ? 1 : 0]];
    const [radius, size] = [frame.value.size / 2 + 2, room.small(EMS.note)];
    const lines = vertex.notes.length;
    const notes = vertex.notes.map((note, line) => {
      const half = side.x === 0 ? (note.text.length * CHARACTER * size) / 2 + 2 : 0;
      return {
        ...note,
        x: Math.max(half, Math.min(room.width - half, x + side.x * (radius + 2))),
        y: y + side.y * (radius + 0.6 * lines * size) + (line - (lines - 1) / 2) * 1.1 * size,
      };
    });
    const label = vertex.marks.join();
    const place = { x: x + other.x * radius, y: y + other.y * radius, points: other.points };
    const mark = { ...place, label, offset: other.x === 0 ? inward(room, x, label) : undefined };
    return { ...vertex, x, y, notes, anchor: side.anchor, mark };
  }),
);
</script>

<template>
  <FigureCanvas kind="graph" class="nodes" :label="`${$t('graph.title')} ${scene.name}`">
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
        v-for="({ text, isWritten, part, x, y }, line) in vertex.notes"
        :key="line"
        class="note"
        :class="{ written: isWritten, faint: !isWritten }"
        :x="x"
        :y="y"
        :text-anchor="vertex.anchor"
        :font-size="room.small(EMS.note)"
        :data-part="part.join()"
        tabindex="-1"
        role="button"
        >{{ text }}</text
      >
    </template>
    <template v-for="{ index, marks, mark } in vertices" :key="marks[0] ?? index">
      <FigureMark v-if="marks.length > 0" v-bind="mark" class="mark" />
    </template>
    <FigureCaption
      v-if="scene.count > scene.vertices.length"
      :text="$t('graph.some', { shown: scene.vertices.length, count: scene.count })"
    />
  </FigureCanvas>
</template>

<style scoped>
.note,
.mark :deep(text) {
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
