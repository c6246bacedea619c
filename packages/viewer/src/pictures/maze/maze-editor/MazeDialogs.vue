<script setup lang="ts">
import ListDialog from "./ListDialog.vue";
import OpenDialog from "./OpenDialog.vue";
import RandomDialog from "./RandomDialog.vue";
import { useMazeEditor } from "../../../state/maze-editor/store";

const editor = useMazeEditor();
</script>

<template>
  <RandomDialog v-if="editor.dialog?.kind === 'random'" />
  <ListDialog v-else-if="editor.dialog?.kind === 'list'" />
  <OpenDialog v-else-if="editor.dialog?.kind === 'open'" :source="editor.dialog.source" />
</template>
