<script setup lang="ts">
import { computed } from "vue";
import CallsPane from "../features/calls/CallsPane.vue";
import WatchFor from "../features/calls/WatchFor.vue";
import CodePane from "../features/code/CodePane.vue";
import DataPane from "./panes/DataPane.vue";
import DetailsPane from "./panes/DetailsPane.vue";
import PicturesPane from "./panes/PicturesPane.vue";
import { useTabs } from "../pictures/tabs";
import { useTeaching } from "../state/teaching/store";
import { useWaiting } from "../state/playback/waiting";

defineProps<{ isShown: boolean }>();

const isWaiting = useWaiting();
const [panes, teaching] = [useTabs(), useTeaching()];
/** A maze has the whole column, and the output is dropped. Without one, the output is the picture. */
const hasOutput = computed(() => !panes.leading || isWaiting.value);
</script>

<template>
  <div class="panes">
    <div class="code"><CodePane /></div>
    <template v-if="isShown"
      ><div class="calls"><CallsPane /></div>
      <div class="data">
        <!-- Both routes are still empty. -->
        <WatchFor v-if="teaching.isIntroducing" class="pane" />
        <DataPane v-else />
      </div>
      <div class="pictures" :class="{ whole: !hasOutput }"><PicturesPane /></div>
      <div v-if="hasOutput"><DetailsPane /></div
    ></template>
  </div>
</template>

<style scoped>
/* The first two columns hold a lesson's longest line between them. */
.panes {
  display: grid;
  grid-template:
    "code code pictures" minmax(0, 11fr)
    "calls data output" minmax(0, 8fr) /
    calc(18.2 * var(--text-code)) calc(18 * var(--text-code)) minmax(0, 1fr);
  gap: var(--gap);
}

.code {
  grid-area: code;
}

.calls {
  grid-area: calls;
}

/* Narrower figures, so that a whole route fits. */
.data {
  --mono: var(--sans);
  grid-area: data;
}

.pictures {
  grid-area: pictures;
}

.whole {
  grid-row-end: output;
}
</style>
