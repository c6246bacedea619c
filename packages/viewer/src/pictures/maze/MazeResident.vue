<script setup lang="ts">
import ListDialog from "./maze-editor/ListDialog.vue";
import OpenDialog from "./maze-editor/OpenDialog.vue";
import RandomDialog from "./maze-editor/RandomDialog.vue";
import { useMazeEditor } from "../../state/maze-editor/store";
import { migrateStoredExits } from "./binding/stored-exits";

const editor = useMazeEditor();
migrateStoredExits();
</script>

<template>
  <RandomDialog v-if="editor.dialog?.kind === 'random'" />
  <ListDialog v-else-if="editor.dialog?.kind === 'list'" />
  <OpenDialog v-else-if="editor.dialog?.kind === 'open'" :source="editor.dialog.source" />
</template>
