<script setup lang="ts">
import { ref } from "vue";
import TabbedPane from "../controls/TabbedPane.vue";
import MazeActions from "../maze-editor/MazeActions.vue";
import MazePane from "../maze/MazePane.vue";

const tab = ref("maze");
</script>

<template>
  <TabbedPane
    v-model="tab"
    :label="$t('panes.pictures')"
    :tabs="[{ value: 'maze', label: $t('maze.title') }]"
  >
    <template #actions><MazeActions v-if="tab === 'maze'" /></template>
    <MazePane v-if="tab === 'maze'" />
  </TabbedPane>
</template>
