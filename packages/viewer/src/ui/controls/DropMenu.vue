<script setup lang="ts" generic="Value extends string | number">
import { ref, useTemplateRef } from "vue";
import type { MenuItem } from "./menu-item";
import OpenMenu from "./OpenMenu.vue";

defineOptions({ inheritAttrs: false });
const { items } = defineProps<{
  label: string;
  items: readonly MenuItem<Value>[];
  /** Left out for a menu of actions. */
  chosen?: Value | null;
  /** The class of its button. */
  look?: string;
  hint?: string;
}>();
const emit = defineEmits<{ choose: [value: Value] }>();

const trigger = useTemplateRef("trigger");
const isOpen = ref(false);
</script>

<template>
  <button
    ref="trigger"
    v-bind="$attrs"
    class="trigger"
    :class="look ?? 'button'"
    :title="hint"
    aria-haspopup="menu"
    :aria-expanded="isOpen"
    @click="isOpen = !isOpen"
    @keydown.down.prevent="isOpen = true"
  >
    <span class="label">{{ label }}</span><span class="caret" aria-hidden="true" />
  </button>
  <OpenMenu
    v-if="isOpen && trigger"
    :trigger="trigger"
    :label="hint ?? label"
    :items="items"
    :chosen="chosen"
    @choose="emit('choose', items[$event].value)"
    @close="isOpen = false"
  />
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
