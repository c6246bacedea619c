<script setup lang="ts">
import { watchEffect } from "vue";
import { useI18n } from "vue-i18n";
import CompareView from "../compare/CompareView.vue";
import MazeDialogs from "../maze-editor/MazeDialogs.vue";
import NarrationBar from "../narration/NarrationBar.vue";
import { followLocation } from "../project/location";
import { useProject } from "../project/store";
import PageNotices from "../sharing/PageNotices.vue";
import { useAppearance } from "../style/appearance";
import { listenForKeys } from "../transport/keys";
import TransportBar from "../transport/TransportBar.vue";
import { usePreferences } from "./preferences";
import SingleView from "./SingleView.vue";
import TopBar from "./TopBar.vue";

const project = useProject();
const preferences = usePreferences();
const { locale } = useI18n();

useAppearance();
followLocation();
listenForKeys();
watchEffect(() => {
  locale.value = preferences.language;
  document.documentElement.lang = preferences.language === "zh" ? "zh-CN" : "en";
  document.title = `${preferences.inLanguage(project.title)} · mazestep`;
});
</script>

<template>
  <div class="page">
    <TopBar />
    <PageNotices />
    <main>
      <SingleView v-show="!project.choice.isComparing" class="view" />
      <CompareView v-if="project.choice.isComparing" class="view" />
      <NarrationBar />
      <div id="floating" />
    </main>
    <TransportBar />
    <MazeDialogs />
  </div>
</template>

<style scoped>
.page {
  display: flex;
  flex-direction: column;
  height: 100dvh;
  min-height: 480px;
}

main {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  padding: var(--gap);
}

.view {
  flex: 1;
  min-height: 0;
  margin-bottom: var(--gap);
}
</style>
