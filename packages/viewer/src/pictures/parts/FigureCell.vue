<script setup lang="ts">
import type { FigurePart, Look } from "@mazestep/scene";
import { computed } from "vue";
import { clipped } from "../viewport/clipped";
import { useRoom } from "./room";

/** `x` and `y` are its centre. */
const props = defineProps<{
  x: number;
  y: number;
  width: number;
  height: number;
  text: string;
  look: Look;
  fontSize: number;
  isRead?: boolean;
  isRound?: boolean;
  part?: FigurePart;
  /** Such as `a[3]`. */
  name?: string;
}>();

const room = useRoom();
const box = computed(() => {
  const { width, height, isRound } = props;
  return { x: -width / 2, y: -height / 2, width, height, rx: isRound ? height / 2 : 4 };
});
const shown = computed(() =>
  clipped(props.text, Math.max(1, Math.floor(props.width / (room.character * props.fontSize)))),
);
</script>

<template>
  <g
    class="glides"
    :class="`look-${look}`"
    :style="`transform: translate(${x}px, ${y}px)`"
    :data-part="part?.join()"
    :tabindex="part && -1"
    :role="part && 'button'"
    :aria-label="part && name && `${name} = ${text}`"
  >
    <title v-if="shown !== text">{{ text }}</title>
    <rect class="face" v-bind="box" />
    <rect v-if="isRead" class="ring" v-bind="box" />
    <text :font-size="fontSize">{{ shown }}</text>
  </g>
</template>
