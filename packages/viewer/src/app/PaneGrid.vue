<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { computed } from "vue";
import CodePane from "../features/code/CodePane.vue";
import WhatDiffers from "../features/compare/WhatDiffers.vue";
import { hasFetchedLateParts, lateComponent } from "../ui/late-parts";
import { useEnlarged } from "./enlarged";
import { PANES, useLayout } from "./layouts";
import { asTracks, usePaneSizes } from "./pane-sizes";
import PaneColumn from "./PaneColumn.vue";

const SplitHandles = lateComponent(() => import("../ui/controls/SplitHandles.vue"));

/** In percent. The code gets what a lesson's longest line needs. */
const WIDTHS = { wide: [38, 37, 25], narrow: [44.4, 31.6, 24], even: [34, 30, 36] };
const LEAST_WIDTHS = [15, 20, 15];

/** A hidden grid keeps only its editor, which is slow to make. The rest ask the engine nothing. */
defineProps<{ isHidden: boolean }>();

const layout = useLayout();
const enlarged = useEnlarged();
const large = computed(() => layout.value.columns.flat().find((pane) => pane === enlarged.pane));
const columns = computed(() =>
  layout.value.columns.map((panes) => panes.filter((pane) => !large.value || pane === large.value)),
);
const under = computed(() => (large.value ? undefined : layout.value.under));

const isNarrow = useMediaQuery("(max-width: 1290px)");
const division = computed(() =>
  layout.value.widths === "even" ? "even" : isNarrow.value ? "narrow" : "wide",
);
const widths = usePaneSizes("columns", () => [division.value, WIDTHS[division.value]]);
</script>

<template>
  <div v-show="!isHidden" class="panes" :style="{ gridTemplateColumns: asTracks(widths) }">
    <div class="code" :class="{ tall: under }">
      <CodePane class="editor" />
      <WhatDiffers v-if="!isHidden" class="differs" />
    </div>
    <template v-if="!isHidden">
      <PaneColumn
        v-if="columns[0].length > 0"
        place="middle"
        :class="{ across: large }"
        :panes="columns[0]"
      />
      <PaneColumn
        v-if="columns[1].length > 0"
        place="right"
        :class="{ across: large }"
        :panes="columns[1]"
      />
      <div v-if="under" class="under"><component :is="PANES[under].Pane" /></div>
      <SplitHandles
        v-if="hasFetchedLateParts && !large"
        :key="division"
        v-model="widths"
        class="column-handles"
        direction="horizontal"
        :least="LEAST_WIDTHS"
      />
    </template>
  </div>
</template>

<style scoped>
.panes {
  position: relative;
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  gap: var(--gap);
}

.code {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  min-height: 0;
}

.code > .editor {
  flex: 1;
}

.code > .differs {
  flex: none;
  height: auto;
  max-height: 45%;
}

.tall {
  grid-row: span 2;
}

.across,
.under {
  grid-column: 2 / 4;
}

.under {
  height: var(--strip);
}

.column-handles {
  grid-row: 1 / 2;
}
</style>
