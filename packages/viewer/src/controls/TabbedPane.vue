<script setup lang="ts" generic="Tab extends string">
import { useId } from "vue";

const { tabs } = defineProps<{
  label: string;
  tabs: readonly { value: Tab; label: string; badge?: number }[];
}>();
const shown = defineModel<Tab>({ required: true });
const id = useId();

function turnTo(index: number): void {
  const place = (index + tabs.length) % tabs.length;
  shown.value = tabs[place].value;
  document.getElementById(`${id}-${place}`)?.focus();
}
</script>

<template>
  <section class="pane" :aria-label="label">
    <div class="pane-heading">
      <div class="tabs" role="tablist" :aria-label="label">
        <button
          v-for="(tab, index) in tabs"
          :id="`${id}-${index}`"
          :key="tab.value"
          class="tab"
          role="tab"
          :aria-selected="tab.value === shown"
          :aria-controls="id"
          :tabindex="tab.value === shown ? 0 : -1"
          @click="shown = tab.value"
          @keydown.left.prevent="turnTo(index - 1)"
          @keydown.right.prevent="turnTo(index + 1)"
          @keydown.home.prevent="turnTo(0)"
          @keydown.end.prevent="turnTo(-1)"
        >
          {{ tab.label }}<span v-if="tab.badge" class="badge">{{ tab.badge }}</span>
        </button>
      </div>
      <div class="actions push-right"><slot name="actions" /></div>
    </div>
    <!-- One panel serves every tab, so an editor in it is not made again for each file. -->
    <div
      :id="id"
      class="pane-body"
      role="tabpanel"
      :aria-label="tabs.find(({ value }) => value === shown)?.label"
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
</style>
