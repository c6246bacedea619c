<script setup lang="ts">
import OpenDialog from "./OpenDialog.vue";
import RandomDialog from "./RandomDialog.vue";
import { useMazeEditor } from "./store";

const editor = useMazeEditor();
</script>

<template>
  <RandomDialog v-if="editor.dialog?.kind === 'random'" />
  <OpenDialog v-else-if="editor.dialog" :source="editor.dialog.source" />
</template>
