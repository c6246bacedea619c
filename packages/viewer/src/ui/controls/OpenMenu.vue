<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRoot,
} from "reka-ui";
import { onMounted, useTemplateRef } from "vue";
import type { MenuItem } from "./menu-item";

/** The list of a `DropMenu`, apart from its button so that the first screen loads without it. */
const { trigger } = defineProps<{
  trigger: HTMLElement;
  label: string;
  items: readonly MenuItem<string | number>[];
  chosen?: string | number | null;
}>();
const emit = defineEmits<{ choose: [index: number]; close: [] }>();

/** Opened by a key, it starts on its first item. The timer waits for the menu's own focusing. */
const menu = useTemplateRef("menu");
if (trigger.matches(":focus-visible"))
  onMounted(() => setTimeout(() => menu.value?.querySelector<HTMLElement>(".item")?.focus()));

/** The button's own click closes the menu, and would open it again if it had closed already. */
function spareTrigger(event: Event): void {
  if (trigger.contains(event.target as Node)) event.preventDefault();
}

function choose(index: number): void {
  trigger.focus();
  emit("choose", index);
  emit("close");
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="emit('close')">
    <DropdownMenuPortal to="#floating">
      <DropdownMenuContent
        as-child
        align="start"
        :reference="trigger"
        :side-offset="4"
        :collision-padding="8"
        :aria-label="label"
        :aria-labelledby="undefined"
        @interact-outside="spareTrigger"
        @escape-key-down="trigger.focus()"
      >
        <div ref="menu" class="floating menu">
          <template v-for="(item, index) in items" :key="item.value">
            <DropdownMenuLabel v-if="item.group && item.group !== items[index - 1]?.group" as-child
              ><div class="group">{{ item.group }}</div></DropdownMenuLabel
            >
            <DropdownMenuItem as-child :disabled="item.isDisabled" @select="choose(index)">
              <div class="item" :aria-current="item.value === chosen || undefined">
                <span>{{ item.label }}</span>
                <span v-if="item.detail" class="detail">{{ item.detail }}</span>
              </div>
            </DropdownMenuItem></template
          >
        </div>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style scoped>
.menu {
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 4px;
  overflow-y: auto;
}

.group {
  padding: 0.5em 0.8em 0.1em;
  color: var(--dim);
  font-size: var(--text-tiny);
  font-weight: 600;
}

.group:not(:first-child) {
  margin-top: 4px;
  border-top: 1px solid var(--line);
}

.item {
  display: grid;
  padding: 0.4em 0.8em;
  border-left: 3px solid transparent;
  border-radius: 4px;
  outline: none;
  cursor: pointer;
}

.item[aria-current] {
  border-left-color: var(--ink);
  font-weight: 600;
}

.item[data-highlighted] {
  background: var(--chip);
}

.item[data-disabled] {
  cursor: default;
  opacity: 0.45;
}

.detail {
  color: var(--dim);
  font-size: var(--text-small);
  font-weight: 400;
}
</style>
