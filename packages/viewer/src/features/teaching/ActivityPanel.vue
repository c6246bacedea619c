<script setup lang="ts">
import { useProject } from "../../state/project/store";
import ExercisePanel from "./ExercisePanel.vue";
import PredictPanel from "./PredictPanel.vue";
import { useTeaching } from "../../state/teaching/store";
import TourPanel from "./TourPanel.vue";

const [project, teaching] = [useProject(), useTeaching()];
</script>

<template>
  <TourPanel v-if="teaching.activity?.kind === 'tour'" :wanted="teaching.activity" />
  <PredictPanel v-else-if="teaching.isPredicting" />
  <ExercisePanel v-else-if="teaching.exercise" :key="project.key" :exercise="teaching.exercise" />
</template>
