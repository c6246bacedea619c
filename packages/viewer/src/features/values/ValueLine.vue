<script setup lang="ts">
import { asText } from "@mazestep/messages";
import type { ValueRow } from "@mazestep/debugger";
import { computed } from "vue";
import { t } from "../../ui/translate";
import { usePreferences } from "../../state/view/preferences";
import ValueStrip from "./ValueStrip.vue";

const { row } = defineProps<{ row: ValueRow; cellWidths: ReadonlyMap<string, number> }>();
const emit = defineEmits<{ toggle: []; ask: []; remove: [] }>();
const preferences = usePreferences();

const name = computed(() => {
  const key = row.keys[row.keys.length - 1];
  if (row.keys.length === 1) return t(`values.${key}`);
  if (row.keys.length === 2) return key === "return" ? t("values.result") : String(key);
  return typeof key === "number" ? `[${key}]` : key.replace(/^(\.|->)/, "");
});
const value = computed(() => (row.value && "text" in row.value ? row.value : null));
const failure = computed(() => {
  if (!row.value || "text" in row.value) return null;
  return row.value.kind === "finding"
    ? asText(preferences.voice.finding(row.value.finding))
    : t(`values.${row.value.reason}`);
});
</script>

<template>
  <div
    class="row"
    role="treeitem"
    :class="{ section: !row.value }"
    :aria-level="row.keys.length"
    :aria-expanded="row.isOpen ?? undefined"
    :style="{ '--level': Math.max(0, row.keys.length - 2) }"
  >
    <span
      class="name"
      :class="{ index: typeof row.keys.at(-1) === 'number' }"
      :title="value?.type"
      @click="row.isOpen === null ? emit('ask') : emit('toggle')"
      >{{ name }}</span
    >
    <ValueStrip
      v-if="value?.strip && value.subject && !value.condition"
      :strip="value.strip"
      :subject="value.subject"
      :columns="cellWidths.get(value.strip.key) ?? 1"
    />
    <template v-else-if="value">
      <span
        class="value"
        :class="[value.condition, { changed: value.isChanged, known: value.subject }]"
        :title="value.subject ? `${value.text}\n${t('values.whoWrote')}` : value.text"
        @click="emit('ask')"
        >{{ value.condition === "uninitialised" ? t("values.uninitialised") : value.text }}</span
      >
      <span v-if="value.condition && value.condition !== 'uninitialised'" class="harm">{{
        t(`values.${value.condition}`)
      }}</span>
      <span v-if="value.isChanged" class="visually-hidden">{{ t("values.changed") }}</span>
      <span class="type">{{ value.type }}</span>
    </template>
    <span v-else-if="failure" class="value failure" :title="failure">{{ failure }}</span>
    <span
      v-if="row.keys.length === 2 && row.keys[0] === 'watches'"
      class="remove"
      :title="t('values.remove')"
      @click="emit('remove')"
      >×</span
    >
  </div>
</template>

<style scoped>
.row {
  display: flex;
  gap: 1ch;
  height: var(--row);
  padding: 0 var(--gap) 0 calc(var(--gap) + var(--level) * 1.2ch);
  overflow: hidden;
  white-space: nowrap;
}

.row:hover {
  background: var(--chip);
}

.section {
  color: var(--dim);
  font-family: var(--sans);
  font-weight: 600;
}

.name {
  flex: none;
  max-width: 65%;
  overflow: hidden;
  text-overflow: ellipsis;
  cursor: pointer;
}

/* The rows of a grid line up. */
.index {
  min-width: 6ch;
}

.section .name {
  flex: 1;
}

.name::before {
  content: "";
  display: inline-block;
  width: 0.55em;
  height: 0.6em;
  margin-right: 0.4em;
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}

[aria-expanded] .name::before {
  background: var(--dim);
}

[aria-expanded="true"] .name::before {
  rotate: 90deg;
}

.value,
.type {
  overflow: hidden;
  text-overflow: ellipsis;
}

.value {
  padding-inline: 2px;
  border-radius: 4px;
  color: var(--path);
}

.known {
  cursor: pointer;
}

.known:hover {
  text-decoration: underline;
}

.changed {
  background: var(--current);
  color: var(--on-current);
  font-weight: 700;
}

.uninitialised,
.failure {
  color: var(--dim);
  font-family: var(--sans);
}

.freed,
.gone {
  text-decoration: line-through;
}

.harm {
  color: var(--wrong);
  font-family: var(--sans);
}

/* In a narrow pane this shrinks before the value does. */
.type {
  flex: 1 1 0;
  color: var(--dim);
  text-align: right;
}

.remove {
  margin-left: auto;
  cursor: pointer;
}
</style>
