<script setup lang="ts" generic="Tab extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from "reka-ui";

defineProps<{
  label: string;
  tabs: readonly { value: Tab; label: string; badge?: number }[];
}>();
const shown = defineModel<Tab>({ required: true });

/** reka-ui puts a tab's value into ids. A file's name may have spaces, and an id may not. */
const encoded = (tab: Tab): string => tab.replace(/[\s%]/g, encodeURIComponent);
</script>

<template>
  <TabsRoot
    as="section"
    class="pane"
    :aria-label="label"
    :model-value="encoded(shown)"
    @update:model-value="shown = decodeURIComponent($event) as Tab"
  >
    <div class="pane-heading" :class="{ 'has-status': $slots.status }">
      <TabsList class="tabs" :aria-label="label">
        <!-- reka-ui waits for a press of the mouse, but a script may send only a click. -->
        <TabsTrigger
          v-for="tab in tabs"
          :key="tab.value"
          class="tab"
          :value="encoded(tab.value)"
          @click="shown = tab.value"
        >
          {{ tab.label }}<span v-if="tab.badge" class="badge">{{ tab.badge }}</span>
        </TabsTrigger>
      </TabsList>
      <div v-if="$slots.status" class="status"><slot name="status" /></div>
      <div class="actions"><slot name="actions" /></div>
    </div>
    <!-- One panel serves every tab, so an editor in it is not made again for each file. -->
    <TabsContent class="pane-body" :value="encoded(shown)" force-mount tabindex="-1">
      <slot />
    </TabsContent>
  </TabsRoot>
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
  margin: 0 auto -2px 0;
  overflow-x: auto;
  scrollbar-width: none;
}

.status {
  display: flex;
}

/* In a narrow pane it has a line of its own under the heading, so that a longer text moves nothing. */
@media (min-width: 860px) and (max-width: 1290px) {
  .has-status {
    border-bottom: 0;
  }

  .has-status > .tabs {
    min-height: calc(var(--text-small) + 20px);
  }

  .status {
    flex: 1 0 100%;
    justify-content: center;
    order: 1;
    margin-inline: calc(-1 * var(--inset));
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
}

[data-compact] .pane-heading {
  column-gap: 4px;
}

.pane-heading > .actions:empty {
  display: none;
}

[data-presenting] .tab {
  padding-block: 2px;
}

.tab {
  padding-block: var(--tab-inset);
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
