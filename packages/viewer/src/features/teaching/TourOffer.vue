<script setup lang="ts">
import { useProject } from "../../state/project/store";
import { useTeaching } from "../../state/teaching/store";

const [project, teaching] = [useProject(), useTeaching()];
</script>

<template>
  <p
    v-if="!teaching.hasBeenOffered && !teaching.activity && !teaching.exercise && !project.program"
  >
    {{ $t("teaching.offer") }}
    <button class="link" @click="teaching.tour(1)">{{ $t("teaching.takeTour") }}</button>
    <button class="quiet" @click="teaching.hasBeenOffered = true">
      {{ $t("teaching.decline") }}
    </button>
  </p>
</template>

<style scoped>
p {
  display: flex;
  justify-content: end;
  gap: var(--gap);
  font-size: var(--text-small);
  white-space: nowrap;
}
</style>
