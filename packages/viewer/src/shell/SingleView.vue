<script setup lang="ts">
import { SplitterGroup, SplitterPanel } from "reka-ui";
import CallsPane from "../calls/CallsPane.vue";
import CodePane from "../code/CodePane.vue";
import SplitHandle from "../controls/SplitHandle.vue";
import { usePlayback } from "../playback/store";
import RoutesPane from "../routes/RoutesPane.vue";
import DetailsPane from "../panes/DetailsPane.vue";
import { paneStorage } from "./pane-storage";
import PicturesPane from "../panes/PicturesPane.vue";

const playback = usePlayback();
</script>

<template>
  <div>
    <SplitterGroup direction="horizontal" auto-save-id="mazestep.columns" :storage="paneStorage">
      <SplitterPanel :default-size="38" :min-size="15"><CodePane /></SplitterPanel>
      <SplitHandle />
      <SplitterPanel :default-size="37" :min-size="20" :class="{ stale: playback.isStale }"
        ><PicturesPane
      /></SplitterPanel>
      <SplitHandle />
      <SplitterPanel :default-size="25" :min-size="15">
        <SplitterGroup direction="vertical" auto-save-id="mazestep.rows" :storage="paneStorage">
          <SplitterPanel :default-size="45" :min-size="12" :class="{ stale: playback.isStale }"
            ><CallsPane
          /></SplitterPanel>
          <SplitHandle />
          <SplitterPanel :default-size="33" :min-size="8" :class="{ stale: playback.isStale }"
            ><RoutesPane
          /></SplitterPanel>
          <SplitHandle />
          <SplitterPanel :default-size="22" :min-size="8"><DetailsPane /></SplitterPanel>
        </SplitterGroup>
      </SplitterPanel>
    </SplitterGroup>
  </div>
</template>

<style scoped>
.stale {
  filter: grayscale(1);
}
</style>
