<script setup lang="ts">
import { useMaterial } from "../../state/project/material";
import { useTeaching } from "../../state/teaching/store";

const [teaching, material] = [useTeaching(), useMaterial()];
</script>

<template>
  <p v-if="material.tour.length > 0 && !teaching.hasBeenOffered && !teaching.activity">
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
