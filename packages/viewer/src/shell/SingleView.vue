<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { SplitterGroup, SplitterPanel } from "reka-ui";
import { computed } from "vue";
import CallsPane from "../calls/CallsPane.vue";
import CodePane from "../code/CodePane.vue";
import SplitHandle from "../controls/SplitHandle.vue";
import DataPane from "../panes/DataPane.vue";
import DetailsPane from "../panes/DetailsPane.vue";
import PicturesPane from "../panes/PicturesPane.vue";
import { usePanes } from "../panes/store";
import { useShares } from "./shares";

/** In percent. The code gets what a lesson's longest line needs. */
const COLUMNS = { wide: [38, 37, 25], narrow: [44.4, 31.6, 24] };
const ROWS = { routes: [44, 36, 20], values: [25, 57, 18] };

const panes = usePanes();
const isNarrow = useMediaQuery("(max-width: 1290px)");
const columns = useShares(
  "columns",
  COLUMNS,
  computed(() => (isNarrow.value ? "narrow" : "wide")),
);
const rows = useShares(
  "rows",
  ROWS,
  computed(() => (panes.data === "routes" ? "routes" : "values")),
);
</script>

<template>
  <div>
    <SplitterGroup direction="horizontal" @layout="columns.remember">
      <SplitterPanel ref="columns0" :default-size="columns.initial[0]" :min-size="15"
        ><CodePane
      /></SplitterPanel>
      <SplitHandle />
      <SplitterPanel
        ref="columns1"
        :default-size="columns.initial[1]"
        :min-size="20"
        class="of-run"
      >
        <PicturesPane />
      </SplitterPanel>
      <SplitHandle />
      <SplitterPanel :default-size="columns.initial[2]" :min-size="15">
        <SplitterGroup direction="vertical" @layout="rows.remember">
          <SplitterPanel ref="rows0" :default-size="rows.initial[0]" :min-size="12" class="of-run">
            <CallsPane />
          </SplitterPanel>
          <SplitHandle />
          <SplitterPanel ref="rows1" :default-size="rows.initial[1]" :min-size="8" class="of-run">
            <DataPane />
          </SplitterPanel>
          <SplitHandle />
          <SplitterPanel :default-size="rows.initial[2]" :min-size="8"
            ><DetailsPane
          /></SplitterPanel>
        </SplitterGroup>
      </SplitterPanel>
    </SplitterGroup>
  </div>
</template>
