<script setup lang="ts">
import { computed } from "vue";
import { hasFetchedLateParts, lateComponent } from "../ui/late-parts";
import { PANES, weightOf, type PaneName } from "./layouts";
import { asTracks, usePaneSizes } from "./pane-sizes";
import { useOutputIsBlank } from "./panes/blank-output";

const SplitHandles = lateComponent(() => import("../ui/controls/SplitHandles.vue"));

const LEAST_PERCENT = 10;

const { place, panes } = defineProps<{ place: string; panes: readonly PaneName[] }>();

/** A blank Output is only its heading, at the foot of the column. */
const isBlank = useOutputIsBlank();
const open = computed(() => panes.filter((pane) => pane !== "output" || !isBlank.value));

const rows = usePaneSizes(`${place}-rows`, () => {
  const weights = open.value.map(weightOf);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return [open.value.join(), weights.map((weight) => (100 * weight) / total)];
});
</script>

<template>
  <div class="column" :style="{ gridTemplateRows: asTracks(rows) }">
    <div v-for="pane in panes" :key="pane" :class="pane"><component :is="PANES[pane].Pane" /></div>
    <SplitHandles
      v-if="hasFetchedLateParts && open.length > 1"
      :key="open.join()"
      v-model="rows"
      class="row-handles"
      direction="vertical"
      :least="open.map(() => LEAST_PERCENT)"
    />
  </div>
</template>

<style scoped>
.column {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
}

.row-handles {
  grid-row: 1 / -1;
}
</style>
