<script setup lang="ts">
import type { Tone } from "./tone";

const TIPS = {
  up: "M0,0l4.5,7h-9z",
  down: "M0,0l4.5,-7h-9z",
  left: "M0,0l7,4.5v-9z",
  right: "M0,0l-7,4.5v-9z",
};
const LABELS = {
  up: { y: 8, dy: "0.6em" },
  down: { y: -8, dy: "-0.65em" },
  left: { x: 11, "text-anchor": "start" },
  right: { x: -11, "text-anchor": "end" },
};

/** The name of an index or a pointer, with its tip at `x` and `y`. Give it a key, so that it glides. */
const { tone = "active", offset = [0, 0] } = defineProps<{
  x: number;
  y: number;
  label: string;
  points: keyof typeof TIPS;
  tone?: Tone;
  /** Moves the label clear of another, or of the edge. */
  offset?: readonly [x: number, y: number];
}>();
</script>

<template>
  <g
    class="glides"
    :class="`tone-${tone}`"
    :style="{ transform: `translate(${x}px, ${y}px)` }"
    fill="currentcolor"
  >
    <path :d="TIPS[points]" />
    <text v-bind="LABELS[points]" :transform="`translate(${offset.join()})`" font-weight="700">{{
      label
    }}</text>
  </g>
</template>
