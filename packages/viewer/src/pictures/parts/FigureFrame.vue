<script setup lang="ts">
import type { Scroll } from "@mazestep/scene";
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef, watchEffect } from "vue";
import type { Frame } from "./frame";

/** A turn of the wheel by this many pixels scrolls by one cell. */
const WHEEL_PER_CELL = 40;

/** The stage of a figure, with scroll bars where it shows less than there is. */
const { frame, scroll } = defineProps<{ frame: Frame; scroll: Scroll | null }>();

const { width, height } = useElementSize(useTemplateRef("stage"));
watchEffect(() => frame.resize(width.value, height.value));
watchEffect(() => scroll && frame.keep(scroll.shown));

const bars = computed(() => {
  const { shown, rows = 0, cols = 0 } = scroll ?? {};
  if (!shown) return [];
  return [
    { axis: "row" as const, max: rows - shown.rows, value: shown.row },
    { axis: "col" as const, max: cols - shown.cols, value: shown.col },
  ].filter(({ max }) => max > 0);
});

function turn({ deltaX, deltaY }: WheelEvent): void {
  for (const { axis, max, value } of bars.value) {
    const by = bars.value.length === 1 ? deltaX + deltaY : axis === "row" ? deltaY : deltaX;
    const cells = Math.sign(by) * Math.ceil(Math.abs(by) / WHEEL_PER_CELL);
    if (cells !== 0) frame.scrollTo(axis, Math.max(0, Math.min(max, value + cells)));
  }
}
</script>

<template>
  <div class="frame" @wheel.passive="turn">
    <div ref="stage" class="stage"><slot v-if="frame.room.width > 0" /></div>
    <div v-for="{ axis, max, value } in bars" :key="axis" :class="axis">
      <input
        type="range"
        :max="max"
        :value="value"
        :aria-label="$t(`figures.${axis}s`)"
        @input="frame.scrollTo(axis, ($event.target as HTMLInputElement).valueAsNumber)"
      />
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  flex: 1;
  grid-template: "stage row" minmax(0, 1fr) "col ." auto / minmax(0, 1fr) auto;
  min-height: 0;
}

.stage {
  position: relative;
  grid-area: stage;
  overflow: hidden;
}

input {
  height: 16px;
  margin: 0;
  padding: 0;
  accent-color: var(--dim);
}

.col {
  display: grid;
  grid-area: col;
  padding-inline: var(--inset);
}

/* The slider is turned, since the browsers that we support have no one way to stand it up. */
.row {
  position: relative;
  grid-area: row;
  width: 20px;
  margin-block: var(--inset);
  container-type: size;
}

.row input {
  position: absolute;
  left: 16px;
  width: 100cqh;
  rotate: 90deg;
  transform-origin: 0 0;
}
</style>
