<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
} from "reka-ui";
import { computed } from "vue";
import type { MenuItem } from "./menu-item";

const { items } = defineProps<{ label: string; items: readonly MenuItem[]; note?: string }>();
const emit = defineEmits<{ choose: [item: MenuItem] }>();

const columns = computed(() => {
  const split = items.findIndex(({ startsColumn }) => startsColumn);
  return split < 0 ? [items] : [items.slice(0, split), items.slice(split)];
});
</script>

<template>
  <DropdownMenuPortal to="#floating">
    <DropdownMenuContent
      as-child
      align="start"
      :side-offset="4"
      :collision-padding="8"
      :aria-label="label"
      :aria-labelledby="undefined"
    >
      <div class="floating menu">
        <DropdownMenuLabel v-if="note" class="note">{{ note }}</DropdownMenuLabel>
        <div class="columns">
          <div v-for="(column, at) in columns" :key="at">
            <template v-for="(item, index) in column" :key="index">
              <DropdownMenuLabel
                v-if="item.group && item.group !== column[index - 1]?.group"
                class="group"
              >
                {{ item.group }}
              </DropdownMenuLabel>
              <DropdownMenuItem as-child :disabled="item.isDisabled" @select="emit('choose', item)">
                <div
                  class="item"
                  :class="{ short: item.isShort }"
                  :aria-current="item.isChosen || undefined"
                >
                  <span>{{ item.label }}</span>
                  <span v-if="item.aside" class="detail aside">{{ item.aside }}</span>
                  <span v-if="item.detail" class="detail">{{ item.detail }}</span>
                </div>
              </DropdownMenuItem>
            </template>
          </div>
        </div>
      </div>
    </DropdownMenuContent>
  </DropdownMenuPortal>
</template>

<style scoped>
.menu {
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 4px;
  overflow-y: auto;
}

@media (min-width: 700px) {
  .columns {
    display: flex;
    gap: 4px;
  }

  .columns > :nth-child(2) {
    max-width: 22em;
    padding-left: 4px;
    border-left: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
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
  align-items: center;
  min-height: var(--touch);
  padding: 0.4em 0.8em;
  border-left: 3px solid transparent;
  border-radius: 4px;
  outline: none;
  cursor: pointer;
}

.short {
  display: inline-grid;
  padding-inline: 0.5em;
}

.aside {
  grid-column: 2;
  padding-left: 2em;
  text-align: right;
}

.note {
  max-width: 22em;
  padding: 0.4em 0.8em;
  color: var(--dim);
  font-size: var(--text-small);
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
