<script setup lang="ts">
import { useProject } from "../project/store";
import { takeDropsAndPastes } from "./intake";
import OpenProgramDialog from "./OpenProgramDialog.vue";
import ProgramDialog from "./ProgramDialog.vue";
import { usePrograms } from "./store";

const [project, programs] = [useProject(), usePrograms()];
takeDropsAndPastes();
</script>

<template>
  <OpenProgramDialog v-if="programs.dialog === 'open'" />
  <ProgramDialog v-else-if="programs.dialog && project.program" :program="project.program" />
</template>
