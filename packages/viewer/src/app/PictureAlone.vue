<script setup lang="ts">
// The page for a slide or a course page: the picture of each run on show, and a way to step.
import { computed } from "vue";
import { t } from "../ui/translate";
import NarrationBar from "../features/narration/NarrationBar.vue";
import TransportButtons from "../features/transport/TransportButtons.vue";
import CallTreePane from "../features/call-tree/CallTreePane.vue";
import MemoryPane from "../features/memory/MemoryPane.vue";
import { FIGURES } from "../pictures/figure-list";
import FigurePane from "../pictures/figures/FigurePane.vue";
import { useTabs } from "../pictures/tabs";
import { usePlayback } from "../state/playback/store";
import { usePanes } from "../state/view/panes";
import { useSideNames } from "../state/view/side-names";

const [playback, tabs, { names }] = [usePlayback(), useTabs(), useSideNames()];

const panes = usePanes();

const runs = computed(() => playback.view?.runs ?? []);
/** A picture of the whole run, or the strip of memory that stands under it. */
const Drawing = computed(() => {
  const { leading, picture } = tabs;
  if (leading?.Memory && leading.memoryKind === panes.chosen.picture) return leading.Memory;
  return leading?.kind === picture ? leading.Drawing : null;
});
/** With no picture to show, the sentence says why. */
const isTold = computed(() => playback.isStale || playback.failure !== null);
</script>

<template>
  <div class="alone" role="main">
    <h1 class="visually-hidden">mazestep</h1>
    <div class="runs">
      <section
        v-for="({ scene }, index) in runs"
        :key="index"
        class="pane"
        :aria-label="runs.length > 1 ? names[index] : t('panes.pictures')"
      >
        <h2 v-if="runs.length > 1" class="pane-heading">{{ names[index] }}</h2>
        <div class="pane-body">
          <template v-if="Drawing">
            <component :is="Drawing" v-if="scene" :scene="scene" />
          </template>
          <FigurePane
            v-else-if="FIGURES.has(tabs.picture)"
            :key="tabs.picture"
            :kind="tabs.picture"
            :index="index"
          />
          <MemoryPane v-else-if="tabs.picture === 'memory' && runs.length === 1" />
          <CallTreePane v-else :index="index" />
        </div>
      </section>
    </div>
    <div :class="{ 'visually-hidden': !isTold }"><NarrationBar /></div>
    <TransportButtons class="buttons" />
    <div id="floating" />
  </div>
</template>

<style scoped>
.alone {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  background: var(--pane);
}

.runs {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  min-height: 0;
}

.pane {
  border: 0;
}

.pane-heading,
.buttons {
  justify-content: center;
}

.buttons {
  padding: 4px;
}
</style>
