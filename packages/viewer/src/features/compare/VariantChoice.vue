<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../ui/translate";
import SegmentedChoice from "../../ui/controls/SegmentedChoice.vue";
import { usePairs } from "../../state/pairs/store";
import { CORRECT } from "../../state/project/own-bug";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";

const COMPARE = "compare";

const [project, material, pairs] = [useProject(), useMaterial(), usePairs()];
const { inLanguage } = usePreferences();

const options = computed(() => [
  ...(material.variants.length === 0 ? [{ value: CORRECT, label: t("compare.mine") }] : []),
  ...material.variants
    .filter(({ option }) => !option)
    .map(({ id, name }) => ({ value: id, label: inLanguage(name) })),
  { value: COMPARE, label: t("compare.sideBySide") },
]);

const chosen = computed({
  get: () =>
    project.choice.isComparing
      ? COMPARE
      : (material.variant?.option?.of ?? material.variant?.id ?? CORRECT),
  set(value: string) {
    if (value === COMPARE) return pairs.compare();
    const staysOn = value === material.variant?.option?.of;
    const variant = staysOn ? project.choice.variant : value;
    project.choose({ isComparing: false, variant });
  },
});
</script>

<template>
  <SegmentedChoice
    v-if="pairs.canCompare"
    v-model="chosen"
    :label="t('compare.variant')"
    :options="options"
  />
</template>
