<script setup lang="ts">
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import ExercisePanel from "./ExercisePanel.vue";
import PredictPanel from "./PredictPanel.vue";
import { useTeaching } from "../../state/teaching/store";
import TourPanel from "./TourPanel.vue";

const [project, teaching, material] = [useProject(), useTeaching(), useMaterial()];
</script>

<template>
  <TourPanel v-if="teaching.activity?.kind === 'tour'" :wanted="teaching.activity" />
  <PredictPanel v-else-if="teaching.isPredicting" />
  <ExercisePanel v-else-if="material.exercise" :key="project.key" :exercise="material.exercise" />
</template>
