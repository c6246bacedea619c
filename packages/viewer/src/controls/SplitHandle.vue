<script setup lang="ts">
import { SplitterResizeHandle } from "reka-ui";
</script>

<template>
  <SplitterResizeHandle class="handle" :aria-label="$t('controls.resize')" />
</template>

<style scoped>
.handle {
  flex: 0 0 var(--gap);
  border-radius: var(--gap);
}

.handle[data-state="hover"],
.handle[data-state="drag"] {
  background: var(--border);
}
</style>
