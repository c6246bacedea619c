<script setup lang="ts">
import { DropdownMenuRoot, DropdownMenuTrigger } from "reka-ui";
import { ref, useTemplateRef } from "vue";
import { lateComponent } from "../late-parts";
import type { MenuItem } from "./menu-item";

const MenuItems = lateComponent(() => import("./MenuItems.vue"));

defineProps<{
  label: string;
  items: readonly MenuItem[];
  /** The class of the menu's button. */
  look?: string;
  hint?: string;
  /** A sentence above the items. */
  note?: string;
}>();

const trigger = useTemplateRef("trigger");
const hasOpened = ref(false);

/** The button takes the focus first, so a dialog that the choice opens can give the focus back. */
function choose(item: MenuItem): void {
  trigger.value?.$el.focus();
  item.run();
}
</script>

<template>
  <DropdownMenuRoot :modal="false" @update:open="hasOpened = true">
    <DropdownMenuTrigger ref="trigger" class="trigger" :class="look ?? 'button'" :title="hint">
      <span class="label">{{ label }}</span><span class="caret" aria-hidden="true" />
    </DropdownMenuTrigger>
    <MenuItems
      v-if="hasOpened"
      :label="hint ?? label"
      :items="items"
      :note="note"
      @choose="choose"
    />
  </DropdownMenuRoot>
</template>

<style scoped>
.trigger {
  display: inline-flex;
  align-items: center;
  gap: 0.45em;
  min-width: 0;
}

.button .label {
  max-width: 16em;
}

.label {
  white-space: nowrap;
  overflow: hidden;
  text-overflow: ellipsis;
}

.caret {
  border: 0.28em solid transparent;
  border-top-color: currentcolor;
  border-bottom: 0;
}
</style>
