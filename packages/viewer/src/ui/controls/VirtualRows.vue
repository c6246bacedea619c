<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, ref, useTemplateRef, watch } from "vue";

/** Browsers cut an element off at a few times this height, so a longer list scrolls in larger strides. */
const MAX_HEIGHT = 8_000_000;

const props = defineProps<{ label: string; total: number }>();
/** The slot must draw these rows, each `--row` high. */
const emit = defineEmits<{ show: [rows: { first: number; count: number }] }>();

const scroller = useTemplateRef("scroller");
const { height } = useElementSize(scroller);
const { height: rowHeight } = useElementSize(useTemplateRef("ruler"));
const scrollTop = ref(0);

const fullHeight = computed(() => props.total * rowHeight.value);
const extent = computed(() => Math.min(fullHeight.value, MAX_HEIGHT));
const stride = computed(() =>
  fullHeight.value > MAX_HEIGHT
    ? (fullHeight.value - height.value) / (MAX_HEIGHT - height.value)
    : 1,
);
const top = computed(() => Math.max(0, Math.min(scrollTop.value, extent.value - height.value)));
const first = computed(() => Math.floor((top.value * stride.value) / (rowHeight.value || 1)));
const count = computed(() => Math.ceil(height.value / (rowHeight.value || Infinity)) + 1);
const offset = computed(
  () => top.value - (top.value * stride.value - first.value * rowHeight.value),
);

watch([first, count], () => emit("show", { first: first.value, count: count.value }), {
  immediate: true,
});

/** Scrolls as little as brings the row into view. */
function reveal(row: number): void {
  const start = (row * rowHeight.value) / stride.value;
  const lowest = start + (rowHeight.value - height.value) / stride.value;
  const wanted = Math.min(start, Math.max(top.value, lowest));
  // Scrolling lays the whole page out, even when it goes nowhere.
  if (wanted !== scrollTop.value) scroller.value?.scrollTo({ top: wanted });
}

defineExpose({ reveal, height });
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="group"
    tabindex="0"
    :aria-label="label"
    @scroll="scrollTop = scroller?.scrollTop ?? 0"
  >
    <div ref="ruler" class="ruler" />
    <div class="extent" :style="{ height: `${extent}px` }">
      <div :style="{ transform: `translateY(${offset}px)` }"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
  font: var(--text-code) / var(--row) var(--mono);
  font-variant-ligatures: none;
}

.ruler {
  position: absolute;
  height: var(--row);
}

.extent {
  min-height: 100%;
  overflow-y: clip;
}
</style>
