<script setup lang="ts">
import type { FigurePart, Look } from "@mazestep/scene";
import { computed } from "vue";
import { clipped } from "../viewport/clipped";
import { useRoom } from "./room";

/** `x` and `y` are its centre. A new `text` travels in from `from`, which is counted from there. */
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
  from?: readonly [x: number, y: number];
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
    :style="{
      transform: `translate(${x}px, ${y}px)`,
      '--from': from && `${from[0]}px ${from[1]}px`,
    }"
    :data-part="part?.join()"
    :tabindex="part && -1"
    :role="part && 'button'"
    :aria-label="part && name && `${name} = ${text}`"
  >
    <title v-if="shown !== text">{{ text }}</title>
    <rect class="face" v-bind="box" />
    <rect v-if="isRead" class="ring" v-bind="box" />
    <text :key="from ? `${text} ${from}` : ''" :class="{ arrives: from }" :font-size="fontSize">{{
      shown
    }}</text>
  </g>
</template>

<style scoped>
.arrives {
  animation: arrive calc(2 * var(--motion-time)) var(--motion-curve);
}

@keyframes arrive {
  from {
    translate: var(--from);
  }
}
</style>
