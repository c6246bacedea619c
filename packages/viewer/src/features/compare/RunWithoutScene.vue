<script setup lang="ts">
// One side of a program that is no maze: its figure or call tree, if it has one, its calls and its output.
import { useMediaQuery } from "@vueuse/core";
import type { RunView } from "@mazestep/workbench";
import { computed } from "vue";
import CallRows from "../../pictures/CallRows.vue";
import { useAppearance } from "../../state/view/appearance";
import { lateComponent } from "../../ui/late-parts";

const FigurePane = lateComponent(() => import("../../pictures/figures/FigurePane.vue"));

const { kind } = defineProps<{ index: number; run: RunView; kind?: string }>();

/** The call tree shows the calls in progress by itself, and Present or a phone needs the room for a figure. */
const [appearance, isPhone] = [useAppearance(), useMediaQuery("(max-width: 559px)")];
const hasCalls = computed(
  () => !kind || (kind !== "call-tree" && !appearance.isPresenting && !isPhone.value),
);
</script>

<template>
  <div class="parts" :class="{ drawn: kind, spare: !hasCalls }">
    <div v-if="kind" class="drawing">
      <slot v-if="kind === 'call-tree'" name="tree" /><FigurePane
        v-else
        :key="kind"
        :kind="kind"
        :index="index"
      />
    </div>
    <div v-if="hasCalls" class="calls">
      <h3>{{ $t("calls.title") }}</h3>
      <CallRows :run="run" :index="index" :picked-depth="null" />
    </div>
    <div class="printed">
      <h3>{{ $t("output.title") }}</h3>
      <slot name="output" />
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
    "drawing drawing" minmax(0, 1fr)
    "calls printed" min(34%, calc(6 * var(--row) + 8px)) / minmax(0, 3fr) minmax(0, 2fr);
}

.spare {
  grid-template: "drawing" minmax(0, 1fr) "printed" calc(4 * var(--row) + 8px) / minmax(0, 1fr);
}

/* Present is short of height, and the picture needs all of it. */
[data-presenting]:not([data-compact]) .spare {
  grid-template: "drawing printed" minmax(0, 1fr) / minmax(0, 1fr) max(24%, 8 * var(--text-code));
}

[data-presenting]:not([data-compact]) .spare .printed {
  border-top: 0;
  border-left: 1px solid var(--line);
}

[data-presenting] .drawing :deep(.details) {
  display: none;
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

.drawing {
  grid-area: drawing;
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

.drawn .calls + .printed {
  border-left: 1px solid var(--line);
}

h3 {
  padding: 2px var(--inset) 0;
  color: var(--dim);
  font-size: var(--text-small);
  font-weight: 400;
}
</style>
