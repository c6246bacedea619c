<script setup lang="ts">
import { useMediaQuery } from "@vueuse/core";
import { computed, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import CallsPane from "../features/calls/CallsPane.vue";
import CodePane from "../features/code/CodePane.vue";
import SegmentedChoice from "../ui/controls/SegmentedChoice.vue";
import DataPane from "./panes/DataPane.vue";
import DetailsPane from "./panes/DetailsPane.vue";
import PicturesPane from "./panes/PicturesPane.vue";
import { useWaiting } from "../state/playback/waiting";

const PANES = {
  pictures: PicturesPane,
  code: CodePane,
  calls: CallsPane,
  data: DataPane,
  output: DetailsPane,
};
type Name = keyof typeof PANES;

defineProps<{ isShown: boolean }>();

const { t } = useI18n();
/** The pictures then stay, beside whichever other pane is chosen. */
const holdsTwo = useMediaQuery("(min-width: 600px)");
const names = computed(() => (Object.keys(PANES) as Name[]).slice(holdsTwo.value ? 1 : 0));
const options = computed(() => names.value.map((value) => ({ value, label: t(`shell.${value}`) })));

const wanted = ref<Name>("pictures");
const shown = computed({
  get: () => (names.value.includes(wanted.value) ? wanted.value : names.value[0]),
  set: (name) => (wanted.value = name),
});

watch(useWaiting(), (isWaiting) => isWaiting && (wanted.value = "output"), { immediate: true });
</script>

<template>
  <div class="panes" :class="{ two: holdsTwo }">
    <div v-if="holdsTwo && isShown"><PicturesPane /></div>
    <div class="chosen">
      <SegmentedChoice v-model="shown" class="choice" :label="t('shell.pane')" :options="options" />
      <div><component :is="PANES[shown]" /></div>
    </div>
  </div>
</template>

<style scoped>
.panes,
.chosen {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--gap);
}

.chosen {
  grid-template-rows: auto minmax(0, 1fr);
}

.two {
  grid-template-rows: minmax(0, 1fr) minmax(0, 1fr);
}

@media (orientation: landscape) {
  .two {
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
  }
}

.choice :deep(.button) {
  flex: 1;
  padding-inline: 0;
}
</style>
