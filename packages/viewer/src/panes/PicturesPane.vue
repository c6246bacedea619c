<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import BindingActions from "../binding/BindingActions.vue";
import CallTreePane from "../call-tree/CallTreePane.vue";
import TabbedPane from "../controls/TabbedPane.vue";
import { useDebugger } from "../debugging/store";
import { useHistory } from "../history/store";
import MazeActions from "../maze-editor/MazeActions.vue";
import MazePane from "../maze/MazePane.vue";
import { usePointer } from "../maze/pointer";
import MemoryPane from "../memory/MemoryPane.vue";
import { useProject } from "../project/store";
import { usePanes } from "./store";

const { t } = useI18n();
const [panes, project, debug, history] = [usePanes(), useProject(), useDebugger(), useHistory()];
const tabs = computed(() =>
  panes.pictureTabs.map((value) => ({ value, label: t(`${value}.title`) })),
);

usePointer().onPick((cell) => debug.isAvailable && history.openPart({ kind: "cell", cell }));
</script>

<template>
  <TabbedPane v-model="panes.picture" :label="t('panes.pictures')" :tabs="tabs">
    <template v-if="panes.picture === 'maze'" #actions>
      <BindingActions v-if="project.program" />
      <MazeActions v-else />
    </template>
    <MazePane v-if="panes.picture === 'maze'" />
    <MemoryPane v-else-if="panes.picture === 'memory'" />
    <CallTreePane v-else />
  </TabbedPane>
</template>
