<script setup lang="ts">
// The dialogs that more than one feature can open.
import { useCaseEditor } from "../state/answers/case-editor";
import { useDesk } from "../state/marking/desk";
import { usePrograms } from "../state/programs/store";
import { useProject } from "../state/project/store";
import { lateComponent } from "../ui/late-parts";

const CasesDialog = lateComponent(() => import("../features/cases/CasesDialog.vue"));
const MarksDialog = lateComponent(() => import("../features/marking/MarksDialog.vue"));
const DeletedDialog = lateComponent(() => import("../features/programs/DeletedDialog.vue"));
const OpenProgramDialog = lateComponent(() => import("../features/programs/OpenProgramDialog.vue"));
const ProgramDialog = lateComponent(() => import("../features/programs/ProgramDialog.vue"));
const WhichProgram = lateComponent(() => import("../features/programs/WhichProgram.vue"));

const [project, programs] = [useProject(), usePrograms()];
const [caseEditor, desk] = [useCaseEditor(), useDesk()];
</script>

<template>
  <CasesDialog v-if="caseEditor.isOpen" />
  <MarksDialog v-if="desk.isOpen" />
  <OpenProgramDialog v-if="programs.dialog === 'open'" />
  <DeletedDialog v-else-if="programs.dialog === 'deleted'" />
  <template v-else-if="programs.dialog === 'settings'">
    <ProgramDialog v-if="project.program" :program="project.program" />
  </template>
  <WhichProgram v-else-if="programs.dialog" :several="programs.dialog" />
</template>
