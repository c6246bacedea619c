<script setup lang="ts">
/** A badge with an arrow that turns back, for a write that undid an earlier one. */
defineProps<{ x: number; y: number }>();
</script>

<template>
  <g
    class="undo"
    :transform="`translate(${x}, ${y})`"
    role="img"
    :aria-label="$t('figures.undone')"
  >
    <title>{{ $t("figures.undone") }}</title>
    <circle r="7.5" />
    <path d="M-3.5,-1.5H1.5a2.5,2.5 0 0 1 0,5H-0.5M-1,-4L-3.5,-1.5L-1,1" />
  </g>
</template>

<style scoped>
circle {
  fill: var(--ink);
}

path {
  fill: none;
  stroke: var(--pane);
  stroke-width: 1.4;
}
</style>
