<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { computed } from "vue";
import CallsPane from "../calls/CallsPane.vue";
import CodePane from "../code/CodePane.vue";
import SplitPanes from "../controls/SplitPanes.vue";
import DataPane from "../panes/DataPane.vue";
import DetailsPane from "../panes/DetailsPane.vue";
import PicturesPane from "../panes/PicturesPane.vue";
import { usePanes } from "../panes/store";

/** In percent. The code gets what a lesson's longest line needs. */
const COLUMNS = { wide: [38, 37, 25], narrow: [44.4, 31.6, 24] };
const ROWS = { routes: [44, 36, 20], values: [25, 57, 18] };

const panes = usePanes();
const isNarrow = useMediaQuery("(max-width: 1290px)");
const columns = computed(() => (isNarrow.value ? "narrow" : "wide"));
const rows = computed(() => (panes.data === "routes" ? "routes" : "values"));
</script>

<template>
  <SplitPanes :name="columns" :usual="COLUMNS[columns]">
    <template #0><CodePane /></template>
    <template #1><PicturesPane class="of-run" /></template>
    <template #2>
      <SplitPanes :name="rows" :usual="ROWS[rows]" is-stacked>
        <template #0><CallsPane class="of-run" /></template>
        <template #1><DataPane class="of-run" /></template>
        <template #2><DetailsPane /></template>
      </SplitPanes>
    </template>
  </SplitPanes>
</template>
