<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import { useFindings } from "../../state/debugging/findings";
import FindingsList from "../../features/findings/FindingsList.vue";
import OutputLines from "../../features/output/OutputLines.vue";
import { useWrittenFiles } from "../../state/playback/written-files";
import WrittenFiles from "../../features/output/WrittenFiles.vue";
import { useOutputIsBlank } from "./blank-output";
import { usePanes } from "../../state/view/panes";

/** A file names its tab only if that leaves room for the others. */
const MAX_LABEL = 10;

const { t } = useI18n();
const findings = useFindings();
const [panes, isBlank] = [usePanes(), useOutputIsBlank()];
const { names, name, save } = useWrittenFiles();
const isNamed = computed(() => names.value.length === 1 && names.value[0].length <= MAX_LABEL);
const filesLabel = computed(() =>
  isNamed.value ? names.value[0] : t("output.files", names.value.length),
);

/** The choice of the files' tab outlasts the steps at which there is no file. */
const shown = computed({
  get: () => (panes.details === "files" && names.value.length === 0 ? "output" : panes.details),
  set: (tab) => (panes.details = tab),
});
const tabs = computed(() => [
  { value: "output" as const, label: t("output.title") },
  ...(names.value.length > 0 ? [{ value: "files" as const, label: filesLabel.value }] : []),
  { value: "findings" as const, label: t("findings.title"), badge: findings.value.length },
]);
</script>

<template>
  <section v-if="isBlank" class="pane" :aria-label="t('panes.details')">
    <div class="pane-heading blank">
      <h2>{{ t("output.title") }}</h2>
      <span class="quiet">{{ t("panes.nothingYet") }}</span>
    </div>
  </section>
  <TabbedPane v-else v-model="shown" :label="t('panes.details')" :tabs="tabs">
    <template #actions>
      <button v-if="shown === 'files'" class="quiet" :title="t('output.saveHint')" @click="save">
        {{ t("output.save") }}
      </button>
    </template>
    <OutputLines v-if="shown === 'output'" />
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
