<script setup lang="ts">
import { computed, shallowRef } from "vue";

interface Item {
  readonly id: string;
  readonly name: string;
}

const { items, least = 0 } = defineProps<{
  label: string;
  items: readonly Item[];
  /** How many must be left. */
  least?: number;
}>();
const emit = defineEmits<{ rename: [id: string, name: string]; remove: [id: string] }>();

/** A removed item leaves its row behind, so that no other Remove slides under the pointer. */
const removed = shallowRef<readonly (Item & { row: number })[]>([]);
const rows = computed(() => {
  const shown = items.map(({ id, name }) => ({ id, name, isRemoved: false }));
  for (const { id, name, row } of removed.value)
    if (!items.some((item) => item.id === id)) shown.splice(row, 0, { id, name, isRemoved: true });
  return shown;
});

function remove(row: number): void {
  const { id, name, isRemoved } = rows.value[row];
  if (isRemoved || items.length <= least) return;
  const others = removed.value.filter((each) => each.id !== id);
  removed.value = [...others, { id, name, row }].sort((a, b) => a.row - b.row);
  emit("remove", id);
}

function rename(id: string, { target }: Event): void {
  removed.value = removed.value.filter((each) => each.id !== id);
  emit("rename", id, (target as HTMLInputElement).value.trim());
}
</script>

<template>
  <ul :aria-label="label">
    <li v-for="({ id, name, isRemoved }, row) in rows" :key="row">
      <input
        class="field"
        spellcheck="false"
        :value="name"
        :disabled="isRemoved"
        :aria-label="$t('controls.nameOf', { name })"
        @change="rename(id, $event)"
      />
      <!-- Not disabled, which would drop the focus out of the dialog. -->
      <button
        class="button"
        :aria-disabled="isRemoved || items.length <= least"
        :aria-label="$t(isRemoved ? 'controls.removedNamed' : 'controls.removeNamed', { name })"
        @click="remove(row)"
      >
        {{ $t(isRemoved ? "controls.removed" : "controls.remove") }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  max-height: 40dvh;
  overflow-y: auto;
}

li {
  display: flex;
  gap: var(--gap);
}

input {
  flex: 1;
  min-width: 0;
}

input:disabled {
  color: var(--dim);
  text-decoration: line-through;
}

button {
  min-width: 6.2em;
}
</style>
