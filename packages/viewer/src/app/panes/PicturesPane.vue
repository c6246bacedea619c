<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../ui/translate";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import { useDebugger } from "../../state/debugging/store";
import { useValueHistory } from "../../state/debugging/value-history";
import { usePointer } from "../../pictures/pointer";
import { FIGURES } from "../../pictures/figure-list";
import DrawAsMenu from "../../pictures/figures/DrawAsMenu.vue";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { pictureOf } from "../../pictures/list";
import { useTabs } from "../../pictures/tabs";
import WithScene from "../../pictures/WithScene.vue";
import EnlargeButton from "./EnlargeButton.vue";
import { usePlayback } from "../../state/playback/store";
import { lateComponent } from "../../ui/late-parts";

const MemoryPane = lateComponent(() => import("../../features/memory/MemoryPane.vue"));
const CallTreePane = lateComponent(() => import("../../features/call-tree/CallTreePane.vue"));
const FigurePane = lateComponent(() => import("../../pictures/figures/FigurePane.vue"));

const [material, project] = [useMaterial(), useProject()];
const [panes, playback, debug, history] = [
  useTabs(),
  usePlayback(),
  useDebugger(),
  useValueHistory(),
];
const tabs = computed(() =>
  panes.pictureTabs.map((value) => ({ value, label: t(`${value}.title`) })),
);

const picture = computed(() => pictureOf({ kind: panes.picture }));
const shown = computed(() => pictureOf(playback.run?.scene));

usePointer().onPick((part) => debug.isAvailable && history.openPart(part));
</script>

<template>
  <TabbedPane v-model="panes.picture" :label="t('panes.pictures')" :tabs="tabs">
    <template #actions>
      <component :is="picture.Actions" v-if="picture?.Actions" />
      <!-- A picture that was given has controls enough. The other tabs offer the menu. -->
      <DrawAsMenu v-if="!(picture && material.binding)" :others="panes.toSetUp" />
      <EnlargeButton pane="pictures" />
    </template>
    <template v-if="shown?.Verdict" #status><WithScene :part="shown.Verdict" /></template>
    <template v-if="picture">
      <component :is="picture.Pane" v-if="picture.Pane" />
      <WithScene v-else-if="shown === picture" :part="picture.Drawing" />
    </template>
    <FigurePane
      v-else-if="FIGURES.has(panes.picture)"
      :key="`${panes.picture} ${project.key}`"
      :kind="panes.picture"
    />
    <MemoryPane v-else-if="panes.picture === 'memory'" />
    <CallTreePane v-else />
  </TabbedPane>
</template>
