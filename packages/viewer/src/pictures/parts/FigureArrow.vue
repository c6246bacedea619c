<script setup lang="ts">
import { computed } from "vue";
import { useGlide } from "../../ui/style/motion";
import type { Tone } from "./tone";

type Point = readonly [x: number, y: number];

const HEAD = 8;

/** It leaves along `leaves` and arrives along `arrives`, or is straight. A new end swings it. */
const props = defineProps<{
  from: Point;
  to: Point;
  leaves?: Point;
  arrives?: Point;
  tone?: Tone;
  /** It begins with a dot, as a pointer does. */
  hasDot?: boolean;
}>();

const ends = useGlide(() => [...props.from, ...props.to]);

const paths = computed(() => {
  const [x, y, toX, toY] = ends.value;
  const [outX, outY] = props.leaves ?? [0, 0];
  const [inX, inY] = props.arrives ?? [(toX - x) / 2, (toY - y) / 2];
  const scale = HEAD / (Math.hypot(inX, inY) || 1);
  const [dx, dy] = [inX * scale, inY * scale];
  const [baseX, baseY] = [toX - dx, toY - dy];
  return {
    line: `M${x},${y}C${x + outX},${y + outY} ${toX - inX},${toY - inY} ${baseX},${baseY}`,
    head: `M${toX},${toY}L${baseX + dy / 2},${baseY - dx / 2}L${baseX - dy / 2},${baseY + dx / 2}z`,
  };
});
</script>

<template>
  <g :class="`tone-${tone ?? 'active'}`" pointer-events="none">
    <path :d="paths.line" fill="none" stroke="currentcolor" stroke-width="2" />
    <circle v-if="hasDot" :cx="ends[0]" :cy="ends[1]" r="3" fill="currentcolor" />
    <path :d="paths.head" fill="currentcolor" />
  </g>
</template>
