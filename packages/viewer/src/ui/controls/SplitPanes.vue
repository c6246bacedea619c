<script setup lang="ts" generic="Division extends string">
import { useStorage } from "@vueuse/core";
import { computed } from "vue";
import SplitHandles from "./SplitHandles.vue";

const { direction, usual, division } = defineProps<{
  direction: "horizontal" | "vertical";
  /** Each pane's percent in each division. The user's own are remembered by division too. */
  usual: Readonly<Record<Division, readonly number[]>>;
  division: Division;
  least: readonly number[];
}>();

const tracks = direction === "horizontal" ? "columns" : "rows";
const options = { writeDefaults: false, mergeDefaults: true, onError(): void {} };
const kept = useStorage(`mazestep.${tracks}`, { ...usual }, undefined, options);
const percents = computed({
  get: (): readonly number[] => kept.value[division],
  set: (wanted) => (kept.value = { ...kept.value, [division]: wanted }),
});
const template = computed(() => percents.value.map((each) => `minmax(0, ${each}fr)`).join(" "));
</script>

<template>
  <div class="split" :style="{ [`grid-template-${tracks}`]: template }">
    <slot />
    <SplitHandles :key="division" v-model="percents" :direction="direction" :least="least" />
  </div>
</template>

<style scoped>
.split {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--gap);
}
</style>
