<script setup lang="ts">
import type { Notice } from "../state/view/notices";

defineProps<{ notice: Notice }>();
</script>

<template>
  <div class="notice" :class="{ alarming: notice.isProblem }">
    <p :role="notice.isProblem ? 'alert' : 'status'">{{ $t(notice.key, notice.values ?? {}) }}</p>
    <button
      v-for="(action, index) in notice.actions"
      :key="index"
      class="button"
      @click="action.run"
    >
      {{ $t(action.key, action.values ?? {}) }}
    </button>
    <slot />
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--gap);
  padding: 4px var(--inset);
  border-bottom: 1px solid var(--line);
  background: var(--current-soft);
}

.alarming {
  background: var(--wrong-soft);
}

p {
  overflow-wrap: anywhere;
}

.button {
  padding-block: 0.15em;
}
</style>
