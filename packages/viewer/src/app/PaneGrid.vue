<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import CallsPane from "../features/calls/CallsPane.vue";
import WatchFor from "../features/calls/WatchFor.vue";
import CodePane from "../features/code/CodePane.vue";
import { useTabs } from "../pictures/tabs";
import { useWaiting } from "../state/playback/waiting";
import { useTeaching } from "../state/teaching/store";
import { useAppearance } from "../state/view/appearance";
import SegmentedChoice from "../ui/controls/SegmentedChoice.vue";
import SplitHandles from "../ui/controls/SplitHandles.vue";
import { usePaneSizes } from "./pane-sizes";
import DataPane from "./panes/DataPane.vue";
import DetailsPane from "./panes/DetailsPane.vue";
import PicturesPane from "./panes/PicturesPane.vue";

const PANES = ["pictures", "code", "calls", "data", "output"] as const;
type Pane = (typeof PANES)[number];

/** In percent. The code gets what a lesson's longest line needs. */
const COLUMNS = { wide: [38, 37, 25], narrow: [44.4, 31.6, 24] };
const ROWS = { routes: [44, 36, 20], values: [25, 57, 18] };
const LEAST = { columns: [15, 20, 15], rows: [12, 8, 8] };

const { isHidden } = defineProps<{ isHidden: boolean }>();

const { t } = useI18n();
const [appearance, tabs, teaching] = [useAppearance(), useTabs(), useTeaching()];
const isWaiting = useWaiting();

const arrangement = computed(() =>
  appearance.isCompact ? "compact" : appearance.isPresenting ? "present" : "roomy",
);

const isNarrow = useMediaQuery("(max-width: 1290px)");
const columnDivision = computed(() => (isNarrow.value ? "narrow" : "wide"));
const rowDivision = computed(() => (tabs.showsPictureData ? "routes" : "values"));
const columns = usePaneSizes("columns", COLUMNS, columnDivision);
const rows = usePaneSizes("rows", ROWS, rowDivision);
const tracks = (sizes: readonly number[]): string =>
  sizes.map((size) => `minmax(0, ${size}fr)`).join(" ");

/** A compact page shows the pane that the user chooses. With room for two, the pictures stay. */
const holdsTwo = useMediaQuery("(min-width: 600px)");
const choices = computed(() => PANES.slice(holdsTwo.value ? 1 : 0));
const wanted = ref<Pane>("pictures");
const chosen = computed({
  get: () => (choices.value.includes(wanted.value) ? wanted.value : choices.value[0]),
  set: (pane) => (wanted.value = pane),
});
watch(isWaiting, (waits) => waits && (wanted.value = "output"), { immediate: true });

/** A pane that is out of sight is not made, so it asks the engine nothing. */
function shows(pane: Pane): boolean {
  // A hidden grid keeps its editor, which is slow to make.
  if (isHidden && pane !== "code") return false;
  if (arrangement.value === "compact")
    return pane === chosen.value || !choices.value.includes(pane);
  // Present gives the run's own picture the whole column, unless the program waits for input.
  if (arrangement.value === "present" && pane === "output") return !tabs.leading || isWaiting.value;
  return true;
}
</script>

<template>
  <div
    v-show="!isHidden"
    class="panes"
    :class="[arrangement, { two: holdsTwo, 'no-output': !shows('output') }]"
    :style="{ '--columns': tracks(columns), '--rows': tracks(rows) }"
  >
    <SegmentedChoice
      v-if="arrangement === 'compact'"
      v-model="chosen"
      class="choice"
      :label="t('shell.pane')"
      :options="choices.map((value) => ({ value, label: t(`shell.${value}`) }))"
    />
    <!-- A new editor scrolls to the current line, which a change of arrangement could hide. -->
    <div v-if="shows('code')" class="code"><CodePane :key="arrangement" /></div>
    <div v-if="shows('pictures')" class="pictures"><PicturesPane /></div>
    <div v-if="shows('calls')" class="calls"><CallsPane /></div>
    <div v-if="shows('data')" class="data">
      <!-- At the start of a lesson there is no data yet. -->
      <WatchFor v-if="arrangement === 'present' && teaching.isIntroducing" class="pane" />
      <DataPane v-else />
    </div>
    <div v-if="shows('output')" class="output"><DetailsPane /></div>
    <template v-if="arrangement === 'roomy' && !isHidden">
      <SplitHandles
        :key="rowDivision"
        v-model="rows"
        class="row-handles"
        direction="vertical"
        :least="LEAST.rows"
      />
      <SplitHandles
        :key="columnDivision"
        v-model="columns"
        direction="horizontal"
        :least="LEAST.columns"
      />
    </template>
  </div>
</template>

<style scoped>
.panes {
  position: relative;
  display: grid;
  gap: var(--gap);
}

.code {
  grid-area: code;
}

.pictures {
  grid-area: pictures;
}

.calls {
  grid-area: calls;
}

.data {
  grid-area: data;
}

.output {
  grid-area: output;
}

.roomy {
  grid-template: var(--rows) / var(--columns);
  grid-template-areas: "code pictures calls" "code pictures data" "code pictures output";
}

.row-handles {
  grid-column: calls;
}

/* The first two columns hold a lesson's longest line between them. */
.present {
  grid-template:
    "code code pictures" minmax(0, 11fr)
    "calls data output" minmax(0, 8fr) /
    calc(18.2 * var(--text-code)) calc(18 * var(--text-code)) minmax(0, 1fr);
}

.present.no-output > .pictures {
  grid-row-end: output;
}

/* These figures are narrower, so a whole route fits. */
.present > .data {
  --mono: var(--sans);
}

.compact {
  grid-template: "choice" auto "chosen" minmax(0, 1fr) / minmax(0, 1fr);
}

.compact > div {
  grid-area: chosen;
}

.compact > .choice {
  grid-area: choice;
}

.choice :deep(.button) {
  flex: 1;
  padding-inline: 0;
}

.compact.two {
  grid-template:
    "pictures" calc((100% - var(--gap)) / 2)
    "choice" auto
    "chosen" minmax(0, 1fr) / minmax(0, 1fr);
}

.compact.two > .pictures {
  grid-area: pictures;
}

@media (orientation: landscape) {
  .compact.two {
    grid-template:
      "pictures choice" auto
      "pictures chosen" minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
  }
}
</style>
