<script setup lang="ts">
import type { Hunk } from "@mazestep/repair";
import { computed } from "vue";

const { hunk } = defineProps<{ hunk: Hunk }>();

/** The indent that all its lines share would only push them out of a narrow pane. */
const indent = computed(() =>
  Math.min(...[...hunk.before, ...hunk.after].map((line) => line.search(/\S/) >>> 0)),
);
</script>

<template>
  <div class="hunk">
    <span class="quiet">{{ hunk.file }}:{{ hunk.line }}</span>
    <del v-for="(line, index) in hunk.before" :key="index">
      <span class="visually-hidden">{{ $t("hints.removed") }}</span>
      <code>− {{ line.slice(indent) }}</code>
    </del>
    <ins v-for="(line, index) in hunk.after" :key="index">
      <span class="visually-hidden">{{ $t("hints.added") }}</span>
      <code>+ {{ line.slice(indent) }}</code>
    </ins>
  </div>
</template>

<style scoped>
del,
ins {
  position: relative;
  display: block;
  padding: 1px 0.4em 1px 1.6em;
  background: var(--wrong-soft);
  font-size: var(--text-code);
  text-decoration: none;
  text-indent: -1.2em;
}

ins {
  background: var(--best-soft);
}

code {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
