<script setup lang="ts">
defineProps<{ label: string; /** It cannot be closed. */ isFixed?: boolean }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <section class="strip" :aria-label="label">
    <div class="content"><slot /></div>
    <div class="buttons">
      <slot name="buttons" />
      <button
        v-if="!isFixed"
        class="quiet close"
        :aria-label="`${$t('teaching.close')}: ${label}`"
        :title="$t('teaching.close')"
        @click="emit('close')"
      >
        ✕
      </button>
    </div>
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--inset);
  margin-top: var(--gap);
  padding: 3px var(--gap) 3px var(--inset);
  border: 1px solid var(--line);
  border-left: 5px solid var(--path);
  border-radius: var(--radius);
  background: var(--pane);
}

.content {
  display: grid;
  flex: 1 1 18em;
  align-content: center;
  min-height: 2.7em;
  font-size: var(--text-lesson);
}

/* The sentence is in the narration bar there. */
:is([data-presenting], [data-compact]) .content {
  flex-basis: 8em;
  min-height: 0;
}

/* A task is told here on every screen. */
[data-compact] .wordy .content {
  flex-basis: 18em;
}

[data-presenting] .slim .content {
  flex-basis: auto;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
  margin-left: auto;
}

.close {
  padding: 0.4em 0.5em;
}
</style>
