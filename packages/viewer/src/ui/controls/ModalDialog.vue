<script setup lang="ts">
import {
  DialogClose,
  DialogContent,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from "reka-ui";

/** `width` is in pixels. With none, the dialog is as wide as its content. */
defineProps<{ title: string; width?: number }>();
const emit = defineEmits<{ close: [] }>();

/** Escape and a click outside fire no `change`, and would lose what is being typed in a field. */
function close(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  emit("close");
}

/** A click may move the dialog's rows, and the second of a double click must not hit another. */
let clicked: EventTarget | null = null;
function dropStrayClick(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail <= 1) clicked = button;
  else if (button && button !== clicked) event.stopPropagation();
}
</script>

<template>
  <DialogRoot open @update:open="close">
    <DialogPortal defer to="#floating">
      <DialogOverlay as-child><div class="veil" /></DialogOverlay>
      <DialogContent as-child :aria-describedby="undefined">
        <div
          class="floating dialog"
          :style="{ gridTemplateColumns: width && `minmax(0, ${width}px)` }"
          @click.capture="dropStrayClick"
        >
          <DialogTitle as-child
            ><h2>{{ title }}</h2></DialogTitle
          >
          <slot />
          <div class="buttons">
            <slot name="aside" />
            <DialogClose class="button push-right">{{ $t("controls.close") }}</DialogClose>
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
