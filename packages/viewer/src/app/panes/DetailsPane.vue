<script setup lang="ts">
import { computed, watch } from "vue";
import { t } from "../../ui/translate";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import { useAbsence, useFindings } from "../../state/debugging/findings";
import FindingsList from "../../features/findings/FindingsList.vue";
import OutputLines from "../../features/output/OutputLines.vue";
import { useWrittenFiles } from "../../state/playback/written-files";
import { useOutputIsBlank } from "./blank-output";
import { usePanes } from "../../state/view/panes";
import EditCases from "../../features/cases/EditCases.vue";
import NotChecked from "../../features/cases/NotChecked.vue";
import { useCases } from "../../state/answers/cases";
import { useResults } from "../../state/answers/results";
import { endingReached } from "../../state/playback/ending";
import { usePlayback } from "../../state/playback/store";
import { useProject } from "../../state/project/store";
import { lateComponent } from "../../ui/late-parts";
import { useGuide } from "../../state/project/guide";

const WrittenFiles = lateComponent(() => import("../../features/output/WrittenFiles.vue"));
const CasesPane = lateComponent(() => import("../../features/cases/CasesPane.vue"));

/** A file names its tab only if that leaves room for the others. */
const MAX_LABEL = 10;

const findings = useFindings();
const [panes, isBlank] = [usePanes(), useOutputIsBlank()];
const { names, name, save } = useWrittenFiles();
const isNamed = computed(() => names.value.length === 1 && names.value[0].length <= MAX_LABEL);
const filesLabel = computed(() =>
  isNamed.value ? names.value[0] : t("output.files", names.value.length),
);

const [cases, results, project] = [useCases(), useResults(), useProject()];
const [absence, playback, guide] = [useAbsence(), usePlayback(), useGuide()];
const isUnchecked = computed(() => {
  const hasEnded = playback.run !== null && endingReached(playback.run) !== null;
  return hasEnded && absence.value === "unchecked" && findings.value.length === 0;
});

const tabs = computed(() => [
  { value: "output" as const, label: t("output.title") },
  ...(cases.all.length > 0
    ? [{ value: "cases" as const, label: t("cases.title"), badge: results.failing.length }]
    : []),
  ...(names.value.length > 0 ? [{ value: "files" as const, label: filesLabel.value }] : []),
  { value: "findings" as const, label: t("findings.title"), badge: findings.value.length },
]);
/** The choice of the files' tab outlasts the steps at which there is no file. */
const shown = computed({
  get: () => (tabs.value.some(({ value }) => value === panes.details) ? panes.details : "output"),
  set: (tab) => (panes.details = tab),
});

// A new case is shown, and so are a project's cases until the user chooses a tab.
watch(
  [() => cases.all.length, () => project.key],
  ([count, key], [countBefore = 0, keyBefore]) => {
    const isNews = key === keyBefore ? count > countBefore : !("details" in panes.chosen);
    if (count > 0 && isNews) panes.details = "cases";
  },
  { immediate: true },
);
</script>

<template>
  <section v-if="isBlank" class="pane" :aria-label="t('panes.details')">
    <div class="pane-heading blank">
      <h2>{{ t("output.title") }}</h2>
      <span class="quiet">{{ t("panes.nothingYet") }}</span>
      <EditCases v-if="guide.isEmpty" class="push-right" />
    </div>
  </section>
  <TabbedPane v-else v-model="shown" :label="t('panes.details')" :tabs="tabs">
    <template #actions>
      <button v-if="shown === 'files'" class="quiet" :title="t('output.saveHint')" @click="save">
        {{ t("output.save") }}
      </button>
      <EditCases v-else-if="guide.isEmpty && cases.all.length === 0" />
    </template>
    <template v-if="shown === 'output'">
      <OutputLines />
      <NotChecked v-if="isUnchecked" />
    </template>
    <CasesPane v-else-if="shown === 'cases'" />
    <WrittenFiles
      v-else-if="shown === 'files' && name"
      v-model="name"
      :names="names"
      :has-choice="!isNamed"
    />
    <FindingsList v-else />
  </TabbedPane>
</template>

<style scoped>
.blank {
  border: 0;
}
</style>
