<script setup lang="ts">
import { shallowRef, watch } from "vue";

export interface Flight {
  readonly text: string;
  readonly from: readonly [x: number, y: number];
  readonly to: readonly [x: number, y: number];
  readonly width: number;
}

/** The values that this step copied fly to their places. Back flies those of the step that it undoes. */
const props = defineProps<{
  step: number;
  flights: readonly Flight[];
  height: number;
  fontSize: number;
}>();

const flying = shallowRef({ step: 0, flights: [] as readonly Flight[], isBack: false });
watch(
  () => [props.step, props.flights] as const,
  ([step, flights], [left, undone]) => {
    const shown = step < left ? undone : flights;
    if (step !== left && shown.length + flying.value.flights.length > 0)
      flying.value = { step, isBack: step < left, flights: shown };
  },
);

/** A flight along a line rises, so that two that swap do not collide. */
function styleOf({ from, to }: Flight): Record<string, string> {
  const rise = Math.abs(to[0] - from[0]) < 1 ? 0 : props.height * (to[0] > from[0] ? 0.9 : 0.5);
  return {
    "--from": `${from[0]}px ${from[1]}px`,
    "--over": `${(from[0] + to[0]) / 2}px ${(from[1] + to[1]) / 2 - rise}px`,
    "--to": `${to[0]}px ${to[1]}px`,
  };
}
</script>

<template>
  <g v-if="flying.flights.length > 0" :key="flying.step" aria-hidden="true" pointer-events="none">
    <g
      v-for="(flight, i) in flying.flights"
      :key="i"
      class="flight look-now"
      :class="{ back: flying.isBack }"
      :style="styleOf(flight)"
      @animationend="flying = { ...flying, flights: [] }"
    >
      <rect
        class="face"
        :x="-flight.width / 2"
        :y="-height / 2"
        :width="flight.width"
        :height="height"
        rx="4"
      />
      <text :font-size="fontSize">{{ flight.text }}</text>
    </g>
  </g>
</template>

<style scoped>
/* Under reduced motion it is never seen. */
.flight {
  opacity: 0;
  animation: fly calc(2 * var(--motion-time)) linear;
}

.back {
  animation-direction: reverse;
}

@keyframes fly {
  from {
    translate: var(--from);
    opacity: 1;
  }
  50% {
    translate: var(--over);
  }
  to {
    translate: var(--to);
    opacity: 1;
  }
}
</style>
