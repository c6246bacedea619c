<script setup lang="ts">
import { computed, ref } from "vue";
import { useI18n } from "vue-i18n";
import TabbedPane from "../controls/TabbedPane.vue";
import { useFindings } from "../findings/findings";
import FindingsList from "../findings/FindingsList.vue";
import OutputLines from "../output/OutputLines.vue";

const { t } = useI18n();
const findings = useFindings();
const tab = ref("output");
const tabs = computed(() => [
  { value: "output", label: t("output.title") },
  { value: "findings", label: t("findings.title"), badge: findings.value.length },
]);
</script>

<template>
  <TabbedPane v-model="tab" :label="t('panes.details')" :tabs="tabs">
    <OutputLines v-if="tab === 'output'" />
    <FindingsList v-else />
  </TabbedPane>
</template>
