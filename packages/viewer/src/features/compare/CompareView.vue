<script setup lang="ts">
import type { RunView } from "@mazestep/workbench";
import { useMediaQuery } from "@vueuse/core";
import { computed } from "vue";
import { useContrast } from "../../state/playback/contrast";
import { usePlayback } from "../../state/playback/store";
import { useLineup } from "../../state/project/lineup";
import { useAppearance } from "../../state/view/appearance";
import { usePanes } from "../../state/view/panes";
import { useSideNames } from "../../state/view/side-names";
import { pictureOf } from "../../pictures/list";
import AlignmentNote from "./AlignmentNote.vue";
import ComparedRun from "./ComparedRun.vue";
import RunDetails, { type Detail } from "./RunDetails.vue";

/** Other features draw these for the run with the index. */
defineSlots<Record<"tree" | "output", (props: { index: number }) => unknown>>();

const [lineup, playback] = [useLineup(), usePlayback()];

const runs = computed(() =>
  playback.view?.runs.length === 2 && !playback.isStale ? playback.view.runs : [],
);
const { names } = useSideNames();
/** Half of an upright phone is too narrow for code, so there the details take the whole width. */
const isUpright = useMediaQuery("(max-width: 559px)");

const scene = computed(() => runs.value.at(1)?.scene);
const Legend = computed(() => pictureOf(scene.value)?.Legend);

/** Two forms of a maze program need no word on their alignment, since the mazes show it. */
const contrast = useContrast();
const hasNote = computed(
  () => contrast.hasPartner || (contrast.found !== null && contrast.found.basis !== "moves"),
);

/** What a stack shows. Line numbers are left out, since an edit shifts them. */
const outline = ({ depth, calls }: RunView): string =>
  JSON.stringify([depth, calls.map((call) => ({ ...call, at: null }))]);
/** Only where room is short are equal stacks shown once. */
const appearance = useAppearance();
const hasSameCalls = computed(
  () => appearance.isSpare && new Set(runs.value.map(outline)).size === 1,
);

const detail = usePanes().tabOf<Detail>("compared", () => ["memory", "lines", "counts"]);
</script>

<template>
  <div class="sides">
    <ComparedRun
      v-for="(_, index) in lineup.sides"
      :key="index"
      :index="index"
      :run="runs[index]"
      :has-same-calls="hasSameCalls"
    >
      <template #tree><slot name="tree" :index="index" /></template>
      <template #output><slot name="output" :index="index" /></template>
      <RunDetails
        v-if="runs[index] && !isUpright"
        v-model="detail"
        :index="index"
        :run="runs[index]"
      />
    </ComparedRun>
    <section v-for="(run, index) in isUpright ? runs : []" :key="index" class="pane across">
      <h2 class="pane-heading">{{ names[index] }}</h2>
      <RunDetails v-model="detail" :index="index" :run="run" />
    </section>
    <AlignmentNote v-if="hasNote" class="across" />
    <div v-if="scene && Legend" class="across">
      <component :is="Legend" :scene="scene" :beside="runs[0].scene" />
    </div>
  </div>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  gap: var(--gap);
}

.across {
  grid-column: 1 / -1;
}

/* Both pictures fill the screen, and the details lie under them. */
[data-compact] .sides {
  grid-template-rows: none;
  grid-auto-rows: max-content;
  overflow-y: auto;
}
</style>
