<script setup lang="ts">
import {
  DialogClose,
  DialogContent,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from "reka-ui";

defineProps<{ title: string }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal defer to="#floating">
      <DialogOverlay as-child><div class="veil" /></DialogOverlay>
      <DialogContent as-child :aria-describedby="undefined">
        <div class="floating dialog">
          <DialogTitle as-child
            ><h2>{{ title }}</h2></DialogTitle
          >
          <slot />
          <div class="buttons">
            <DialogClose class="button">{{ $t("controls.close") }}</DialogClose>
            <slot name="buttons" />
          </div>
        </div>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 0;
  z-index: 19;
  background: var(--veil);
}

.dialog {
  position: fixed;
  top: 50%;
  left: 50%;
  display: grid;
  gap: var(--inset);
  width: max-content;
  max-height: calc(100dvh - 16px);
  padding: 18px;
  overflow: auto;
  transform: translate(-50%, -50%);
}

h2 {
  font-size: var(--text-story);
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: var(--gap);
}
</style>
