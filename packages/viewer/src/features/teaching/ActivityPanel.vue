<script setup lang="ts">
import { defineAsyncComponent } from "vue";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { useTeaching } from "../../state/teaching/store";
import NotLoaded from "../../state/widgets/NotLoaded.vue";
import ExercisePanel from "./ExercisePanel.vue";
import PredictPanel from "./PredictPanel.vue";
import TourPanel from "./TourPanel.vue";

const StopsEditor = defineAsyncComponent({
  loader: () => import("./walk-through/StopsEditor.vue"),
  errorComponent: NotLoaded,
});

const [project, teaching, material] = [useProject(), useTeaching(), useMaterial()];
</script>

<template>
  <PredictPanel v-if="teaching.activity?.kind === 'predict'" />
  <ExercisePanel v-else-if="material.exercise" :key="project.key" :exercise="material.exercise" />
  <TourPanel v-if="teaching.activity?.kind === 'tour'" :name="teaching.activity.name" />
  <StopsEditor v-if="teaching.activity?.kind === 'compose'" :wanted="teaching.activity" />
</template>
