<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import BindingActions from "../../pictures/maze/binding/BindingActions.vue";
import CallTreePane from "../../features/call-tree/CallTreePane.vue";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import { useDebugger } from "../../state/debugging/store";
import { useHistory } from "../../state/debugging/value-history";
import MazeActions from "../../pictures/maze/maze-editor/MazeActions.vue";
import MazePane from "../../pictures/maze/MazePane.vue";
import { usePointer } from "../../pictures/pointer";
import MemoryPane from "../../features/memory/MemoryPane.vue";
import { useMaterial } from "../../state/project/material";
import { usePanes } from "../../state/view/panes";

const { t } = useI18n();
const [panes, debug, history, material] = [usePanes(), useDebugger(), useHistory(), useMaterial()];
const tabs = computed(() =>
  panes.pictureTabs.map((value) => ({ value, label: t(`${value}.title`) })),
);

usePointer().onPick((cell) => debug.isAvailable && history.openPart({ kind: "cell", cell }));
</script>

<template>
  <TabbedPane v-model="panes.picture" :label="t('panes.pictures')" :tabs="tabs">
    <template v-if="panes.picture === 'maze'" #actions>
      <BindingActions v-if="!material.binding" />
      <MazeActions v-else />
    </template>
    <MazePane v-if="panes.picture === 'maze'" />
    <MemoryPane v-else-if="panes.picture === 'memory'" />
    <CallTreePane v-else />
  </TabbedPane>
</template>
