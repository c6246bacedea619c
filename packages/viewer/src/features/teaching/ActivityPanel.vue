<script setup lang="ts">
import { useAuthoring } from "../../state/assignment/authoring";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { useTeaching } from "../../state/teaching/store";
import { useAppearance } from "../../state/view/appearance";
import { lateComponent } from "../../ui/late-parts";
import PredictPanel from "./PredictPanel.vue";
import TourPanel from "./TourPanel.vue";

const AssignmentDialog = lateComponent(() => import("./assignment/AssignmentDialog.vue"));
const StopsEditor = lateComponent(() => import("./walk-through/StopsEditor.vue"));
const StudentPanel = lateComponent(() => import("./assignment/StudentPanel.vue"));
const TeacherPanel = lateComponent(() => import("./assignment/TeacherPanel.vue"));

const [project, teaching, material] = [useProject(), useTeaching(), useMaterial()];
const [appearance, authoring] = [useAppearance(), useAuthoring()];
</script>

<template>
  <PredictPanel v-if="teaching.activity?.kind === 'predict'" />
  <template v-else-if="material.assignment">
    <StudentPanel
      v-if="!material.isTeachersCopy"
      :key="project.key"
      :assignment="material.assignment"
    />
    <TeacherPanel
      v-else-if="!teaching.activity && !appearance.isPresenting"
      :assignment="material.assignment"
    />
  </template>
  <AssignmentDialog
    v-if="material.assignment && authoring.isEditing"
    :assignment="material.assignment"
  />
  <TourPanel v-if="teaching.activity?.kind === 'tour'" :name="teaching.activity.name" />
  <StopsEditor v-if="teaching.activity?.kind === 'compose'" :wanted="teaching.activity" />
</template>
