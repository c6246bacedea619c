<script setup lang="ts">
import type { Side } from "@mazestep/project";
import type { RunView } from "@mazestep/workbench";
import { computed, ref } from "vue";
import { usePlayback } from "../../state/playback/store";
import { useLineup } from "../../state/project/lineup";
import { useProject } from "../../state/project/store";
import ComparedRun from "./ComparedRun.vue";
import { differingLines } from "./differing-lines";
import RunDetails, { type Detail } from "./RunDetails.vue";

const [project, lineup] = [useProject(), useLineup()];
const playback = usePlayback();

const runs = computed(() =>
  playback.view?.runs.length === 2 && !playback.isStale ? playback.view.runs : [],
);
const lines = computed(() => {
  const [left, right] = lineup.sides;
  return right && left.lesson === right.lesson
    ? differingLines(lineup.projects[0], lineup.projects[1])
    : [[], []];
});

/** What a stack shows. Line numbers are left out, since an edit shifts them. */
const outline = ({ depth, calls }: RunView): string =>
  JSON.stringify([depth, calls.map((call) => ({ ...call, at: null }))]);
const hasSameCalls = computed(() => new Set(runs.value.map(outline)).size === 1);

const detail = ref<Detail>("memory");

function replace(index: number, side: Side): void {
  const [left, right] = lineup.sides;
  project.choose({ sides: index === 0 ? [side, right] : [left, side] });
}
</script>

<template>
  <div class="sides">
    <ComparedRun
      v-for="(side, index) in lineup.sides"
      :key="index"
      :index="index"
      :side="side"
      :run="runs[index]"
      :has-same-calls="hasSameCalls"
      @choose="replace(index, $event)"
    >
      <RunDetails
        v-if="runs[index]"
        v-model="detail"
        :side="side"
        :run="runs[index]"
        :lines="lines[index]"
        :line-count="Math.max(lines[0].length, lines[1].length)"
        :has-switch="index > 0"
      />
    </ComparedRun>
  </div>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
  gap: var(--gap);
}

[data-compact] .sides {
  grid-template-rows: minmax(26em, 1fr);
  overflow-y: auto;
}

@media (orientation: portrait) {
  [data-compact] .sides {
    grid-template: repeat(2, minmax(27em, 1fr)) / minmax(0, 1fr);
  }
}
</style>
