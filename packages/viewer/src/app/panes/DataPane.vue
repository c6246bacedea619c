<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import HistoryPane from "../../features/history/HistoryPane.vue";
import { useHistory } from "../../state/debugging/value-history";
import RoutesPane from "../../pictures/maze/routes/RoutesPane.vue";
import ValuesPane from "../../features/values/ValuesPane.vue";
import { usePanes } from "../../state/view/panes";

const { t } = useI18n();
const [panes, history] = [usePanes(), useHistory()];
const tabs = computed(() => panes.dataTabs.map((value) => ({ value, label: t(`${value}.title`) })));
</script>

<template>
  <TabbedPane v-model="panes.data" :label="t('panes.data')" :tabs="tabs">
    <RoutesPane v-if="panes.data === 'routes'" />
    <ValuesPane v-else-if="panes.data === 'values'" />
    <HistoryPane
      v-else-if="history.subject"
      :key="JSON.stringify(history.subject)"
      :subject="history.subject"
    />
    <p v-else class="placeholder">{{ t("history.none") }}</p>
  </TabbedPane>
</template>
