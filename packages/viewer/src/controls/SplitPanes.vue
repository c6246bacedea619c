<script setup lang="ts">
import { clamp, useStorage } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";

// reka-ui has a splitter and tabs, but they would add an eighth to the page's first load.

/** No pane gets less than this, and an arrow key moves a divider by the next. Both in percent. */
const LEAST = 10;
const NUDGE = 2;

/** Each `name` keeps its own sizes, which begin as `usual`: a percentage for each numbered slot. */
const { name, usual, isStacked } = defineProps<{
  name: string;
  usual: readonly number[];
  isStacked?: boolean;
}>();

const kept = useStorage<Record<string, readonly number[]>>("mazestep.panes", {}, undefined, {
  writeDefaults: false,
  onError() {},
});
const sizes = computed(() => kept.value[name] ?? usual);
const tracks = computed(() =>
  sizes.value.map((size) => `minmax(0, ${size}fr)`).join(" var(--gap) "),
);
const group = useTemplateRef("group");

/** Of the divider before this pane. */
const placeOf = (pane: number): number => sizes.value.slice(0, pane).reduce((a, b) => a + b);

function move(pane: number, by: number): void {
  const moved = [...sizes.value];
  const change = clamp(by, LEAST - moved[pane - 1], moved[pane] - LEAST);
  moved[pane - 1] += change;
  moved[pane] -= change;
  kept.value = { ...kept.value, [name]: moved };
}

function drag(pane: number, event: PointerEvent): void {
  const divider = event.currentTarget as HTMLElement;
  if (event.type === "pointerdown") return divider.setPointerCapture(event.pointerId);
  if (!group.value || !divider.hasPointerCapture(event.pointerId)) return;
  const { left, top, width, height } = group.value.getBoundingClientRect();
  const share = isStacked ? (event.clientY - top) / height : (event.clientX - left) / width;
  move(pane, 100 * share - placeOf(pane));
}
</script>

<template>
  <div
    ref="group"
    class="group"
    :style="{ gridTemplate: isStacked ? `${tracks} / 100%` : `100% / ${tracks}` }"
  >
    <template v-for="(_, pane) in usual" :key="pane">
      <div
        v-if="pane > 0"
        role="separator"
        tabindex="0"
        :aria-label="$t('controls.resize')"
        :aria-orientation="isStacked ? 'horizontal' : 'vertical'"
        :aria-valuenow="Math.round(placeOf(pane))"
        @pointerdown="drag(pane, $event)"
        @pointermove="drag(pane, $event)"
        @keydown.left.up.prevent="move(pane, -NUDGE)"
        @keydown.right.down.prevent="move(pane, NUDGE)"
      />
      <div><slot :name="pane" /></div>
    </template>
  </div>
</template>

<style scoped>
.group {
  display: grid;
  height: 100%;
}

[role="separator"] {
  border-radius: var(--gap);
  cursor: col-resize;
  touch-action: none;
  user-select: none;
}

[aria-orientation="horizontal"] {
  cursor: row-resize;
}

[role="separator"]:hover {
  background: var(--border);
}
</style>
