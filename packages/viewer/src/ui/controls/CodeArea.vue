<script setup lang="ts">
defineProps<{ label: string }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <textarea v-model="text" class="field" wrap="off" spellcheck="false" :aria-label="label" />
</template>

<style scoped>
textarea {
  font: var(--text-code) / 1.3 var(--mono);
  font-variant-ligatures: none;
  white-space: pre;
  resize: none;
}
</style>
