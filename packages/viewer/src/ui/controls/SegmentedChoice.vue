<script setup lang="ts" generic="Value extends string">
defineProps<{
  label: string;
  options: readonly { value: Value; label: string; hint?: string; isDisabled?: boolean }[];
}>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option.value"
      class="button"
      :aria-pressed="option.value === chosen"
      :title="option.hint"
      :disabled="option.isDisabled"
      @click="chosen = option.value"
    >
      {{ option.label }}
    </button>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
}

.button:not(:first-child) {
  margin-left: -1px;
  border-start-start-radius: 0;
  border-end-start-radius: 0;
}

.button:not(:last-child) {
  border-start-end-radius: 0;
  border-end-end-radius: 0;
}
</style>
