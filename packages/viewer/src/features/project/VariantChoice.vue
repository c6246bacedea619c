<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import SegmentedChoice from "../../ui/controls/SegmentedChoice.vue";
import { variantOf } from "../../state/project/sides";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";

const COMPARE = "compare";

const { t } = useI18n();
const [project, material] = [useProject(), useMaterial()];
const { inLanguage } = usePreferences();

const options = computed(() => [
  ...material.variants
    .filter(({ option }) => !option)
    .map(({ id, name }) => ({ value: id, label: inLanguage(name) })),
  { value: COMPARE, label: t("project.compare") },
]);

const chosen = computed({
  get: () =>
    project.choice.isComparing
      ? COMPARE
      : (material.variant?.option?.of ?? variantOf(project.choice).id),
  set(value: string) {
    const staysOn = value === COMPARE || value === material.variant?.option?.of;
    const variant = staysOn ? project.choice.variant : value;
    project.choose({ isComparing: value === COMPARE, variant });
  },
});
</script>

<template>
  <SegmentedChoice
    v-if="material.variants.length > 0"
    v-model="chosen"
    :label="t('project.variant')"
    :options="options"
  />
</template>
