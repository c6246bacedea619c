<script setup lang="ts">
// One side of a program that is no maze: its figure, if it has one, its calls and its output.
import type { RunView } from "@mazestep/workbench";
import { computed, defineAsyncComponent } from "vue";
import CallRows from "../../pictures/CallRows.vue";
import { useFigures } from "../../pictures/figures/store";
import { usePanes } from "../../state/view/panes";

const FigurePane = defineAsyncComponent(() => import("../../pictures/figures/FigurePane.vue"));

defineProps<{ index: number; run: RunView }>();

const [figures, panes] = [useFigures(), usePanes()];
const kind = computed(() => {
  const kinds = figures.exhibits.map((each) => each.kind);
  return kinds.find((each) => each === panes.chosen.picture) ?? kinds.at(0);
});
</script>

<template>
  <div class="parts" :class="{ drawn: kind }">
    <div v-if="kind" class="figure"><FigurePane :key="kind" :kind="kind" :index="index" /></div>
    <div class="calls">
      <h3>{{ $t("calls.title") }}</h3>
      <CallRows :run="run" :index="index" :picked-depth="null" />
    </div>
    <div class="printed">
      <h3>{{ $t("output.title") }}</h3>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.parts {
  display: grid;
  flex: 1;
  grid-template: "calls" minmax(0, 3fr) "printed" minmax(0, 2fr) / minmax(0, 1fr);
  min-height: 0;
}

.drawn {
  grid-template:
    "figure figure" minmax(0, 1fr)
    "calls printed" min(38%, calc(7 * var(--row))) / minmax(0, 3fr) minmax(0, 2fr);
}

[data-compact] .parts {
  flex: none;
  height: 62dvh;
}

.parts > div {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.figure {
  grid-area: figure;
}

.calls {
  grid-area: calls;
}

.printed {
  grid-area: printed;
}

.printed,
.drawn .calls {
  border-top: 1px solid var(--line);
}

.drawn .printed {
  border-left: 1px solid var(--line);
}

h3 {
  padding: 2px var(--inset) 0;
  color: var(--dim);
  font-size: var(--text-small);
  font-weight: 400;
}
</style>
