<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import TabbedPane from "../../ui/controls/TabbedPane.vue";
import HistoryPane from "../../features/history/HistoryPane.vue";
import { useHistory } from "../../state/debugging/value-history";
import ValuesPane from "../../features/values/ValuesPane.vue";
import { useTabs } from "../../pictures/tabs";
import { usePlayback } from "../../state/playback/store";

const { t } = useI18n();
const [panes, playback, history] = [useTabs(), usePlayback(), useHistory()];
const tabs = computed(() => panes.dataTabs.map((value) => ({ value, label: t(`${value}.title`) })));
</script>

<template>
  <TabbedPane v-model="panes.data" :label="t('panes.data')" :tabs="tabs">
    <template v-if="panes.leading?.data && panes.showsPictureData">
      <component
        :is="panes.leading.data.Pane"
        v-if="playback.run?.scene"
        :scene="playback.run.scene"
      />
    </template>
    <ValuesPane v-else-if="panes.data === 'values'" />
    <HistoryPane
      v-else-if="history.subject"
      :key="JSON.stringify(history.subject)"
      :subject="history.subject"
    />
    <p v-else class="placeholder">{{ t("history.none") }}</p>
  </TabbedPane>
</template>
