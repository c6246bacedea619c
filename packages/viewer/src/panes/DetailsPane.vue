<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import TabbedPane from "../controls/TabbedPane.vue";
import { useFindings } from "../findings/findings";
import FindingsList from "../findings/FindingsList.vue";
import OutputLines from "../output/OutputLines.vue";
import { usePanes } from "./store";

const { t } = useI18n();
const findings = useFindings();
const panes = usePanes();
const tabs = computed(() => [
  { value: "output" as const, label: t("output.title") },
  { value: "findings" as const, label: t("findings.title"), badge: findings.value.length },
]);
</script>

<template>
  <TabbedPane v-model="panes.details" :label="t('panes.details')" :tabs="tabs">
    <OutputLines v-if="panes.details === 'output'" />
    <FindingsList v-else />
  </TabbedPane>
</template>
