<script setup lang="ts">
import { NOT_LOADED } from "@mazestep/debugger/plain";
import { computed } from "vue";
import NarrationBar from "../features/narration/NarrationBar.vue";
import OutputLines from "../features/output/OutputLines.vue";
import NotLoaded from "../widgets/NotLoaded.vue";
import { usePlayback } from "../state/playback/store";
import { useMaterial } from "../state/project/material";
import { useLineup } from "../state/project/lineup";
import PageNotices from "../features/notices/PageNotices.vue";
import { useAppearance } from "../state/view/appearance";
import { useTeaching } from "../state/teaching/store";
import TransportBar from "../features/transport/TransportBar.vue";
import PaneGrid from "./PaneGrid.vue";
import TopBar from "./TopBar.vue";
import { PICTURES } from "../pictures/list";
import { useDesk } from "../state/marking/desk";
import { isPartMissing, lateComponent } from "../ui/late-parts";
import PageDialogs from "./PageDialogs.vue";
import { startPage } from "./start-page";

const CallTreePane = lateComponent(() => import("../features/call-tree/CallTreePane.vue"));
const CompareView = lateComponent(() => import("../features/compare/CompareView.vue"));
const ActivityPanel = lateComponent(() => import("../features/teaching/ActivityPanel.vue"));
const CompactPanes = lateComponent(() => import("./CompactPanes.vue"));
const PresentGrid = lateComponent(() => import("./PresentGrid.vue"));

const VisitStrip = lateComponent(() => import("../features/marking/VisitStrip.vue"));

const PictureAlone = lateComponent(() => import("./PictureAlone.vue"));

const [playback, teaching] = [usePlayback(), useTeaching()];
const [material, lineup] = [useMaterial(), useLineup()];
const [appearance, desk] = [useAppearance(), useDesk()];

const isComparing = computed(() => lineup.sides.length > 1);
const hasActivity = computed(() =>
  Boolean(teaching.activity ?? (material.assignment && !desk.visited)),
);

startPage();
</script>

<template>
  <div class="page">
    <TopBar v-if="!appearance.isPictureAlone" />
    <PageNotices />
    <NotLoaded v-if="playback.failure === NOT_LOADED || isPartMissing" />
    <PictureAlone v-if="appearance.isPictureAlone" />
    <main v-else :class="{ sideways: appearance.isCompact && !isComparing }">
      <PaneGrid v-if="!appearance.isSpare" class="view" :is-hidden="isComparing" />
      <template v-else-if="!isComparing">
        <CompactPanes v-if="appearance.isCompact" class="view" />
        <PresentGrid v-else class="view" />
      </template>
      <CompareView v-if="isComparing" class="view">
        <template #tree="{ index }"><CallTreePane :index="index" /></template>
        <template #output="{ index }"><OutputLines :run="index" /></template>
      </CompareView>
      <div class="told">
        <NarrationBar />
        <VisitStrip v-if="desk.visited" v-bind="desk.visited" />
        <ActivityPanel v-if="hasActivity" />
      </div>
      <div id="floating" />
    </main>
    <TransportBar v-if="!appearance.isPictureAlone" />
    <PageDialogs />
    <component
      :is="Resident"
      v-for="{ kind, Resident } in PICTURES.filter((each) => each.Resident)"
      :key="kind"
    />
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  height: 100dvh;
  min-height: 300px;
}

main {
  display: grid;
  grid-template: "view" minmax(0, 1fr) "told" auto / minmax(0, 1fr);
  flex: 1;
  gap: var(--gap);
  min-height: 0;
  padding: var(--gap);
}

.view {
  grid-area: view;
}

/* However much is told, the picture keeps its room. */
.told {
  container: told / inline-size;
  grid-area: told;
  max-height: 42dvh;
  overflow-y: auto;
}

/* A strip takes a row of its own, unless it is slim enough to stand beside the sentence. */
[data-presenting] .told {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--gap);
}

[data-presenting] .told > * {
  flex: 1 1 55%;
  min-width: 0;
}

[data-presenting]:not([data-compact]) .told > .slim {
  flex: none;
  margin-top: 0;
}

/* All that it holds is placed against the window, so it takes no row. */
#floating {
  position: absolute;
}

@media (orientation: landscape) and (min-width: 560px) {
  .sideways {
    grid-template:
      "pictures choice" auto
      "pictures chosen" minmax(0, 1fr)
      "pictures told" auto / minmax(0, 23fr) minmax(0, 20fr);
  }
}
</style>
