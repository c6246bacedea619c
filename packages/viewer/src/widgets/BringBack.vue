<script setup lang="ts">
import { useDialogText } from "../state/editing/unsent";

/** A text box forgets its own undo when its dialog closes. This offers what was typed over. */
const { field } = defineProps<{ field: string }>();
const emit = defineEmits<{ restore: [text: string] }>();
const before = useDialogText(field).overwritten;

function bringBack(): void {
  const text = before.value;
  before.value = "";
  emit("restore", text);
}
</script>

<template>
  <button v-if="before" class="link" @click="bringBack">{{ $t("editing.bringBack") }}</button>
</template>
