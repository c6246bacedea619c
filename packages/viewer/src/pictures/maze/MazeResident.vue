<script setup lang="ts">
import { useMazeEditor } from "../../state/maze-editor/store";
import { migrateStoredExits } from "./binding/stored-exits";
import { lateComponent } from "../../ui/late-parts";

const ListDialog = lateComponent(() => import("./maze-editor/ListDialog.vue"));
const OpenDialog = lateComponent(() => import("./maze-editor/OpenDialog.vue"));
const RandomDialog = lateComponent(() => import("./maze-editor/RandomDialog.vue"));

const editor = useMazeEditor();
migrateStoredExits();
</script>

<template>
  <RandomDialog v-if="editor.dialog?.kind === 'random'" />
  <ListDialog v-else-if="editor.dialog?.kind === 'list'" />
  <OpenDialog v-else-if="editor.dialog?.kind === 'open'" :source="editor.dialog.source" />
</template>
