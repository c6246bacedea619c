<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../ui/translate";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import CallsPane from "../../features/calls/CallsPane.vue";
import { useValueHistory } from "../../state/debugging/value-history";
import { useHelp } from "../../state/answers/help";
import { useWhy } from "../../state/answers/why";
import { useDebugger } from "../../state/debugging/store";
import { usePanes } from "../../state/view/panes";
import { lateComponent } from "../../ui/late-parts";
import { useGuide } from "../../state/project/guide";

const ValuesPane = lateComponent(() => import("../../features/values/ValuesPane.vue"));
const HistoryPane = lateComponent(() => import("../../features/history/HistoryPane.vue"));

const [history, panes] = [useValueHistory(), usePanes()];

/** History appears once the user looks at values, or has clicked one in the picture. */
const hasHistory = computed(
  () => history.subject !== null || ["values", "history"].includes(panes.chosen.data),
);
const names = computed(() => ["calls", "values", ...(hasHistory.value ? ["history"] : [])]);
const shown = panes.tabOf("data", () => names.value);
const tabs = computed(() => names.value.map((value) => ({ value, label: t(`${value}.title`) })));

const [why, help, debug, guide] = [useWhy(), useHelp(), useDebugger(), useGuide()];
const subject = computed(() => (shown.value === "history" ? history.subject : null));
/** Beside a guide, it is offered only once the user looks into the run. */
const canAsk = computed(
  () => debug.isAvailable && !help.isOpen && (guide.isEmpty || hasHistory.value || debug.isOpen),
);

function askWhy(): void {
  if (subject.value) void why.askOfValue(subject.value);
  else help.show("why");
}
</script>

<template>
  <TabbedPane v-model="shown" :label="t('panes.data')" :tabs="tabs">
    <template v-if="canAsk" #actions>
      <button class="quiet" :title="t('why.opens')" @click="askWhy">{{ t("why.title") }}</button>
    </template>
    <CallsPane v-if="shown === 'calls'" />
    <ValuesPane v-else-if="shown === 'values'" />
    <HistoryPane
      v-else-if="history.subject"
      :key="JSON.stringify(history.subject)"
      :subject="history.subject"
    />
    <p v-else class="placeholder">{{ t("history.none") }}</p>
  </TabbedPane>
</template>
