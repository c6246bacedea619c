<script setup lang="ts">
import { defineAsyncComponent } from "vue";
import { useProject } from "../project/store";
import { takeDropsAndPastes } from "./intake";
import { usePrograms } from "./store";

const OpenProgramDialog = defineAsyncComponent(() => import("./OpenProgramDialog.vue"));
const ProgramDialog = defineAsyncComponent(() => import("./ProgramDialog.vue"));

const [project, programs] = [useProject(), usePrograms()];
takeDropsAndPastes();
</script>

<template>
  <OpenProgramDialog v-if="programs.dialog === 'open'" />
  <ProgramDialog v-else-if="programs.dialog && project.program" :program="project.program" />
</template>
