<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import CallsPane from "../features/calls/CallsPane.vue";
import CodePane from "../features/code/CodePane.vue";
import SplitPanes from "../ui/controls/SplitPanes.vue";
import DataPane from "./panes/DataPane.vue";
import DetailsPane from "./panes/DetailsPane.vue";
import PicturesPane from "./panes/PicturesPane.vue";
import { useTabs } from "../pictures/tabs";

/** In percent. The code gets what a lesson's longest line needs. */
const COLUMNS = { wide: [38, 37, 25], narrow: [44.4, 31.6, 24] };
const ROWS = { routes: [44, 36, 20], values: [25, 57, 18] };
const LEAST = { columns: [15, 20, 15], rows: [12, 8, 8] };

defineProps<{ isShown: boolean }>();

const panes = useTabs();
const isNarrow = useMediaQuery("(max-width: 1290px)");
</script>

<template>
  <SplitPanes
    direction="horizontal"
    :usual="COLUMNS"
    :division="isNarrow ? 'narrow' : 'wide'"
    :least="LEAST.columns"
  >
    <CodePane />
    <PicturesPane v-if="isShown" />
    <SplitPanes
      v-if="isShown"
      direction="vertical"
      :usual="ROWS"
      :division="panes.showsPictureData ? 'routes' : 'values'"
      :least="LEAST.rows"
    >
      <CallsPane />
      <DataPane />
      <DetailsPane />
    </SplitPanes>
  </SplitPanes>
</template>
