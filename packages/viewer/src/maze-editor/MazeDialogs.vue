<script setup lang="ts">
import { defineAsyncComponent } from "vue";
import { useMazeEditor } from "./store";

const OpenDialog = defineAsyncComponent(() => import("./OpenDialog.vue"));
const RandomDialog = defineAsyncComponent(() => import("./RandomDialog.vue"));

const editor = useMazeEditor();
</script>

<template>
  <RandomDialog v-if="editor.dialog?.kind === 'random'" />
  <OpenDialog v-else-if="editor.dialog" :source="editor.dialog.source" />
</template>
