<script setup lang="ts" generic="Tab extends string">
// Not reka-ui's tabs, which would add 8 kB to the first load.
import { useId } from "vue";

const { tabs } = defineProps<{
  label: string;
  tabs: readonly { value: Tab; label: string; badge?: number }[];
}>();
const shown = defineModel<Tab>({ required: true });

const panelId = useId();
const idOf = (tab: Tab): string => `${panelId}-${tabs.findIndex(({ value }) => value === tab)}`;

function press(event: KeyboardEvent, index: number): void {
  const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (wanted === undefined) return;
  event.preventDefault();
  const { value } = tabs[(wanted + tabs.length) % tabs.length];
  shown.value = value;
  document.getElementById(idOf(value))?.focus();
}
</script>

<template>
  <section class="pane" :aria-label="label">
    <div class="pane-heading">
      <div class="tabs" role="tablist" :aria-label="label">
        <button
          v-for="(tab, index) in tabs"
          :id="idOf(tab.value)"
          :key="tab.value"
          class="tab"
          role="tab"
          :aria-selected="tab.value === shown"
          :aria-controls="panelId"
          :tabindex="tab.value === shown ? 0 : -1"
          @click="shown = tab.value"
          @keydown="press($event, index)"
        >
          {{ tab.label }}<span v-if="tab.badge" class="badge">{{ tab.badge }}</span>
        </button>
      </div>
      <div class="actions push-right"><slot name="actions" /></div>
    </div>
    <!-- One panel serves every tab, so an editor in it is not made again for each file. -->
    <div
      :id="panelId"
      class="pane-body"
      role="tabpanel"
      :aria-labelledby="idOf(shown)"
      tabindex="-1"
    >
      <slot />
    </div>
  </section>
</template>

<style scoped>
.pane-heading {
  flex-wrap: wrap;
  row-gap: 0;
}

.tabs,
.actions {
  display: flex;
  align-items: center;
  gap: max(var(--inset), 0.6em);
}

.tabs {
  min-width: 0;
  padding-bottom: 2px;
  margin-bottom: -2px;
  overflow-x: auto;
  scrollbar-width: none;
}

[data-presenting] .tab {
  padding-block: 2px;
}

.tab {
  padding-block: 6px;
  color: var(--dim);
}

.tab[aria-selected="true"] {
  color: var(--ink);
  /* Bold without a change of width. */
  text-shadow:
    0.03em 0 currentcolor,
    -0.02em 0 currentcolor;
  box-shadow: 0 2px currentcolor;
}

.badge {
  margin-left: 0.35em;
  padding: 0 0.4em;
  border-radius: 1em;
  background: var(--wrong-soft);
  color: var(--wrong);
  text-shadow: none;
}

.pane-body {
  outline: none;
}
</style>
