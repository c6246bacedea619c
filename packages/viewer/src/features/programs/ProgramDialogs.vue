<script setup lang="ts">
import { useProject } from "../../state/project/store";
import { takeDropsAndPastes } from "../../state/opening/intake";
import { usePrograms } from "../../state/programs/store";
import { lateComponent } from "../../ui/late-parts";

const DeletedDialog = lateComponent(() => import("./DeletedDialog.vue"));
const OpenProgramDialog = lateComponent(() => import("./OpenProgramDialog.vue"));
const ProgramDialog = lateComponent(() => import("./ProgramDialog.vue"));

const [project, programs] = [useProject(), usePrograms()];
takeDropsAndPastes();
</script>

<template>
  <OpenProgramDialog v-if="programs.dialog === 'open'" />
  <DeletedDialog v-else-if="programs.dialog === 'deleted'" />
  <ProgramDialog v-else-if="programs.dialog && project.program" :program="project.program" />
</template>
