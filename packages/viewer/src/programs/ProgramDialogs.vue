<script setup lang="ts">
import { useProject } from "../project/store";
import DeletedDialog from "./DeletedDialog.vue";
import { takeDropsAndPastes } from "./intake";
import OpenProgramDialog from "./OpenProgramDialog.vue";
import ProgramDialog from "./ProgramDialog.vue";
import { usePrograms } from "./store";

const [project, programs] = [useProject(), usePrograms()];
takeDropsAndPastes();
</script>

<template>
  <OpenProgramDialog v-if="programs.dialog === 'open'" />
  <DeletedDialog v-else-if="programs.dialog === 'deleted'" />
  <ProgramDialog v-else-if="programs.dialog && project.program" :program="project.program" />
</template>
