<script setup lang="ts">
import type { Name } from "@mazestep/scene";
import { clipped } from "../viewport/clipped";
import FigureArrow from "./FigureArrow.vue";

/** A pointer in a box, whose right edge is at `x`. Its arrow ends at `to`. */
defineProps<{
  name: Name;
  x: number;
  y: number;
  width: number;
  height: number;
  hasDetails: boolean;
  to: readonly [x: number, y: number] | null;
}>();
</script>

<template>
  <g :class="`tone-${name.tone}`" :data-name="name.name">
    <rect
      :x="x - width"
      :y="y - height / 2"
      :width="width"
      :height="height"
      rx="6"
      fill="none"
      stroke="currentcolor"
      stroke-width="1.5"
    />
    <g :transform="`translate(${x - width + 5}, ${y})`" text-anchor="start">
      <text :y="hasDetails ? -height / 5 : 0" fill="currentcolor" font-weight="700">{{
        clipped(name.name, 14)
      }}</text>
      <g v-if="hasDetails && name.detail" class="small">
        <text :y="height / 4">{{ name.detail[0] }}</text>
        <text :x="width - 12" :y="height / 4" text-anchor="end">{{ name.detail[1] }}</text>
      </g>
    </g>
    <template v-if="to">
      <circle :cx="x" :cy="y" r="3.5" fill="currentcolor" />
      <FigureArrow :from="[x, y]" :to="to" :leaves="[16, 0]" :arrives="[22, 0]" :tone="name.tone" />
    </template>
    <text v-else class="faint small" :x="x + 4" :y="y" text-anchor="start">{{ name.target }}</text>
  </g>
</template>
