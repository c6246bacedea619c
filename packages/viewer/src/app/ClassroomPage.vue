<script setup lang="ts">
import { NOT_LOADED } from "@mazestep/debugger/plain";
import { computed, watchEffect } from "vue";
import { useI18n } from "vue-i18n";
import CompareView from "../features/compare/CompareView.vue";
import { listenForUndo } from "../features/editing/keys";
import { keepHistories } from "../state/editing/reloading";
import NarrationBar from "../features/narration/NarrationBar.vue";
import NotLoaded from "../state/widgets/NotLoaded.vue";
import { usePlayback } from "../state/playback/store";
import { followLocation } from "../state/sharing/location";
import { useMaterial } from "../state/project/material";
import { useLineup } from "../state/project/lineup";
import PageNotices from "../features/notices/PageNotices.vue";
import { useAppearance } from "../state/view/appearance";
import ActivityPanel from "../features/teaching/ActivityPanel.vue";
import { useTeaching } from "../state/teaching/store";
import { listenForKeys } from "../features/transport/keys";
import TransportBar from "../features/transport/TransportBar.vue";
import { usePreferences } from "../state/view/preferences";
import PaneGrid from "./PaneGrid.vue";
import TopBar from "./TopBar.vue";
import { PICTURES } from "../pictures/list";

const [playback, teaching] = [usePlayback(), useTeaching()];
const [material, lineup] = [useMaterial(), useLineup()];
const [preferences, appearance] = [usePreferences(), useAppearance()];
const { locale } = useI18n();

const isComparing = computed(() => lineup.sides.length > 1);
const hasActivity = computed(() => Boolean(teaching.activity ?? material.exercise));

followLocation();
listenForKeys();
listenForUndo();
// The frames of a course page share one tab, and must not undo into each other.
if (!appearance.isEmbedded) keepHistories();
watchEffect(() => {
  locale.value = preferences.language;
  document.documentElement.lang = preferences.language === "zh" ? "zh-CN" : "en";
  document.title = `${preferences.inLanguage(material.title)} · mazestep`;
});
</script>

<template>
  <div class="page" :class="{ taller: hasActivity }">
    <TopBar />
    <PageNotices />
    <NotLoaded v-if="playback.failure === NOT_LOADED" />
    <main>
      <div class="view">
        <PaneGrid :is-hidden="isComparing" />
        <CompareView v-if="isComparing" />
      </div>
      <NarrationBar />
      <ActivityPanel v-if="hasActivity" />
      <div id="floating" />
    </main>
    <TransportBar />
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
  min-height: 420px;
}

/* On a phone the header may scroll away, so that the picture keeps its size. */
@media (max-width: 600px) {
  .page {
    min-height: 760px;
  }

  .taller {
    min-height: 870px;
  }
}

main {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  padding: var(--gap);
}

.view {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  flex: 1;
  min-height: 0;
  margin-bottom: var(--gap);
}
</style>
