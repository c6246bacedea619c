<script setup lang="ts">
import { computed } from "vue";
import { useGlide } from "../../ui/style/motion";

type Point = readonly [x: number, y: number];

const HEAD = 9;

/**
 * An edge between the centres of two round nodes. It stops at `radius` from each, bows out by
 * `bend` pixels, and moves with them.
 */
const { bend = 0, ...props } = defineProps<{
  from: Point;
  to: Point;
  radius: number;
  state: "plain" | "written" | "read" | "active" | "former";
  hasHead?: boolean;
  bend?: number;
  label?: string | null;
  part?: readonly number[];
  name?: string;
}>();

const ends = useGlide(() => [...props.from, ...props.to]);

const shape = computed(() => {
  const [x, y, toX, toY] = ends.value;
  const { radius, hasHead } = props;
  const length = Math.hypot(toX - x, toY - y);
  const [outX, outY] = [((toY - y) / length) * bend, ((x - toX) / length) * bend];
  // A loop has no direction of its own, so it stands at the top left.
  const [first, second]: Point[] =
    length < 1
      ? [
          [x - 3 * radius, y - 0.5 * radius],
          [x - 0.5 * radius, y - 3 * radius],
        ]
      : [1, 2].map((i) => [x + (i * (toX - x)) / 3 + outX, y + (i * (toY - y)) / 3 + outY]);
  const towards = ([a, b]: Point, [c, d]: Point, by: number): Point => {
    const share = by / (Math.hypot(c - a, d - b) || 1);
    return [a + (c - a) * share, b + (d - b) * share];
  };
  const start = towards([x, y], first, radius);
  const tip = towards([toX, toY], second, radius);
  const end = towards([toX, toY], second, radius + (hasHead ? HEAD : 0));
  const [dx, dy] = [(tip[0] - end[0]) / 2, (tip[1] - end[1]) / 2];
  const isStraight = bend === 0 && length >= 1;
  const middle = [0, 1].map((i) => (start[i] + tip[i] + 3 * (first[i] + second[i])) / 8);
  return {
    line: isStraight ? `M${start}L${end}` : `M${start}C${first} ${second} ${end}`,
    head: `M${tip}L${end[0] + dy},${end[1] - dx}L${end[0] - dy},${end[1] + dx}z`,
    middle: { x: middle[0], y: middle[1] },
  };
});
</script>

<template>
  <g
    class="edge"
    :class="state"
    :data-part="part?.join()"
    :tabindex="part && -1"
    :role="part && 'button'"
    :aria-label="part && name"
  >
    <path v-if="part" :d="shape.line" class="reach" />
    <path :d="shape.line" class="line" />
    <path v-if="hasHead" :d="shape.head" fill="currentcolor" />
    <text v-if="label" v-bind="shape.middle">{{ label }}</text>
  </g>
</template>

<style scoped>
.edge {
  color: var(--on-wall);
}

.line {
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.5;
}

.reach {
  fill: none;
  stroke: transparent;
  stroke-width: 10;
}

.edge[data-part]:is(:hover, :focus-visible) .reach {
  stroke: var(--current);
}

text {
  stroke: var(--pane);
  stroke-width: 5;
  paint-order: stroke;
}

.active {
  color: var(--path);
}

.written {
  color: var(--ink);
}

.read {
  color: var(--tested);
}

.written .reach {
  stroke: var(--current);
  stroke-width: 7;
}

:is(.active, .read) .line {
  stroke-width: 3;
}

:is(.read, .former) .line {
  stroke-dasharray: 5 4;
}
</style>
