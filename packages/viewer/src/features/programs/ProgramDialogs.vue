<script setup lang="ts">
import { useProject } from "../../state/project/store";
import DeletedDialog from "./DeletedDialog.vue";
import { takeDropsAndPastes } from "../../state/sharing/intake";
import OpenProgramDialog from "./OpenProgramDialog.vue";
import ProgramDialog from "./ProgramDialog.vue";
import { usePrograms } from "../../state/programs/store";

const [project, programs] = [useProject(), usePrograms()];
takeDropsAndPastes();
</script>

<template>
  <OpenProgramDialog v-if="programs.dialog === 'open'" />
  <DeletedDialog v-else-if="programs.dialog === 'deleted'" />
  <ProgramDialog v-else-if="programs.dialog && project.program" :program="project.program" />
</template>
