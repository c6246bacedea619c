<script setup lang="ts">
import { clamp } from "@vueuse/core";

const props = defineProps<{ label: string; min: number; max: number }>();
const number = defineModel<number>({ required: true });

function commit(event: Event): void {
  const field = event.target as HTMLInputElement;
  const wanted = Number.isNaN(field.valueAsNumber) ? number.value : Math.round(field.valueAsNumber);
  const held = clamp(wanted, props.min, props.max);
  field.valueAsNumber = held;
  if (held !== number.value) number.value = held;
}
</script>

<template>
  <label>
    {{ label }}
    <input
      class="field"
      type="number"
      :min="min"
      :max="max"
      :value="number"
      :title="`${min}–${max}`"
      @change="commit"
    />
  </label>
</template>

<style scoped>
label {
  display: inline-flex;
  align-items: center;
  gap: 0.4em;
  white-space: nowrap;
}

input {
  width: 5em;
}
</style>
