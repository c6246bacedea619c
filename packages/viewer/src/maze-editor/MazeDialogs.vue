<script setup lang="ts">
import { useEventListener } from "@vueuse/core";
import OpenDialog from "./OpenDialog.vue";
import RandomDialog from "./RandomDialog.vue";
import { useMazeEditor } from "./store";

const editor = useMazeEditor();

useEventListener(window, "dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

useEventListener(window, "drop", (event) => {
  const source = event.dataTransfer?.files[0];
  if (!source || event.defaultPrevented) return;
  event.preventDefault();
  editor.dialog = { kind: "open", source };
});

useEventListener(window, "paste", ({ target, clipboardData }) => {
  const isTyping = target instanceof Element && target.closest(".monaco-editor, input, textarea");
  const source = clipboardData?.files[0] ?? clipboardData?.getData("text/plain");
  if (source && !isTyping) editor.dialog = { kind: "open", source };
});
</script>

<template>
  <RandomDialog v-if="editor.dialog?.kind === 'random'" />
  <OpenDialog v-else-if="editor.dialog" :source="editor.dialog.source" />
</template>
