<script setup lang="ts">
import type { MazeCallLabel } from "@mazestep/scene";
import { arrowOf } from "@mazestep/scene/maze";
import { computed } from "vue";
import { t } from "../../ui/translate";

defineProps<{ label: MazeCallLabel }>();

const progressWords = computed(() => ({
  tried: t("maze.tried"),
  active: t("maze.active"),
  waiting: t("maze.waiting"),
}));
</script>

<template>
  <span class="attempts push-right">
    <span
      v-for="({ heading, progress }, place) in label.attempts"
      :key="place"
      :class="progress"
      role="img"
      :aria-label="`${arrowOf(heading)} ${progressWords[progress]}`"
      :title="progressWords[progress]"
      v-text="arrowOf(heading)"
    />
  </span>
  <span class="mark">{{ label.mark }}</span>
</template>

<style scoped>
.attempts {
  display: flex;
  align-items: center;
  font-family: var(--sans);
}

.attempts span {
  width: 1.1em;
  border-radius: 3px;
  font-weight: 700;
  line-height: 1.3;
}

.attempts .tried {
  color: var(--dim);
  font-weight: 400;
  opacity: 0.45;
  scale: 0.8;
}

.attempts .active {
  background: var(--path);
  color: var(--pane);
}

.mark {
  flex: none;
  min-width: 2ch;
  color: var(--dim);
  text-align: right;
}
</style>
