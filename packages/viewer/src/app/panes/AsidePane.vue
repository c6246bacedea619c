<script setup lang="ts">
// Present has one small pane under the code. It shows what matters now, or is not there at all.
import { computed, ref, watch } from "vue";
import { t } from "../../ui/translate";
import CallsPane from "../../features/calls/CallsPane.vue";
import DifferingLines from "../../features/compare/DifferingLines.vue";
import VariantNotes from "../../features/compare/VariantNotes.vue";
import FindingsList from "../../features/findings/FindingsList.vue";
import HistoryPane from "../../features/history/HistoryPane.vue";
import OutputLines from "../../features/output/OutputLines.vue";
import ValuesPane from "../../features/values/ValuesPane.vue";
import { pictureOf } from "../../pictures/list";
import { useTabs } from "../../pictures/tabs";
import { useFindings } from "../../state/debugging/findings";
import { useDebugger } from "../../state/debugging/store";
import { useValueHistory } from "../../state/debugging/value-history";
import { useContrast } from "../../state/playback/contrast";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useWaiting } from "../../state/playback/waiting";
import { useMaterial } from "../../state/project/material";
import { useTeaching } from "../../state/teaching/store";
import { usePanes } from "../../state/view/panes";
import TabbedPane from "../../ui/controls/TabbedPane.vue";

/** A stack that never has this many calls says no more than the current line does. */
const TELLING_DEPTH = 3;

const [playback, panes, pictureTabs] = [usePlayback(), usePanes(), useTabs()];
const material = useMaterial();
const [debug, history, findings, isWaiting] = [
  useDebugger(),
  useValueHistory(),
  useFindings(),
  useWaiting(),
];

const scene = computed(() => playback.run?.scene);
const picture = computed(() => pictureOf(scene.value));
const hasPrinted = useQuery<boolean>(
  async ({ console }) => Boolean((await console.view({ first: 0, count: 0 }))?.total),
  false,
);
/** The call tree shows the calls in progress by itself. */
const isStackTelling = computed(
  () =>
    pictureTabs.picture !== "call-tree" &&
    playback.timelines.some(({ bars }) => bars.some((depth) => depth >= TELLING_DEPTH)),
);

/** Choosing a bug shows its lines, until the run moves. A tour has its own words for them. */
const [contrast, teaching] = [useContrast(), useTeaching()];
const isBugNew = ref(false);
watch(
  () => contrast.pair?.[1].variant,
  (bug) => (isBugNew.value = bug !== undefined && teaching.activity?.kind !== "tour"),
  { immediate: true },
);
watch(
  () => JSON.stringify({ ...playback.position, pin: undefined }),
  () => (isBugNew.value = false),
);

const those = (table: Record<string, unknown>): string[] =>
  Object.keys(table).filter((name) => table[name]);

const offered = computed(() =>
  those({
    differs: contrast.pair,
    calls: true,
    strip: picture.value?.Memory,
    values: true,
    history: history.subject,
    output: hasPrinted.value || isWaiting.value,
    findings: findings.value.length > 0,
  }),
);
const telling = computed(() =>
  those({
    differs: isBugNew.value,
    strip:
      scene.value &&
      (picture.value?.isMemoryTelling?.(scene.value) || picture.value?.cause?.stepOf(scene.value)),
    // An exercise needs the room for its code.
    calls: isStackTelling.value && !material.isStudentsCopy,
    values: debug.isOpen,
    output: hasPrinted.value,
  }),
);
const shown = computed(() => {
  if (isWaiting.value) return "output";
  return offered.value.find((name) => name === panes.chosen.data) ?? telling.value.at(0);
});
const tabs = computed(() =>
  offered.value.map((value) => ({
    value,
    label: t(["strip", "differs"].includes(value) ? `shell.${value}` : `${value}.title`),
  })),
);
</script>

<template>
  <TabbedPane
    v-if="shown"
    :model-value="shown"
    :class="{ fitted: shown === 'differs' }"
    :label="t('panes.data')"
    :tabs="tabs"
    @update:model-value="panes.choose('data', $event)"
  >
    <CallsPane v-if="shown === 'calls'" />
    <div v-else-if="shown === 'differs'" class="differs" tabindex="0">
      <DifferingLines :sides="[0, 1]" />
      <VariantNotes has-meaning />
    </div>
    <ValuesPane v-else-if="shown === 'values'" />
    <OutputLines v-else-if="shown === 'output'" />
    <FindingsList v-else-if="shown === 'findings'" />
    <HistoryPane
      v-else-if="shown === 'history' && history.subject"
      :key="JSON.stringify(history.subject)"
      :subject="history.subject"
    />
    <component :is="picture.Memory" v-else-if="picture?.Memory && scene" :scene="scene" />
  </TabbedPane>
</template>

<style scoped>
.differs {
  padding-block: 3px;
  overflow-y: auto;
}
</style>
