<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import SegmentedChoice from "../../ui/controls/SegmentedChoice.vue";
import { variantOf } from "../../state/project/sides";
import { useMaterial } from "../../state/project/material";
import { useLineup } from "../../state/project/lineup";
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";

const COMPARE = "compare";

const { t } = useI18n();
const [project, material, lineup] = [useProject(), useMaterial(), useLineup()];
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

/** The variant on show, or on the right, and the checkbox that stands under it. */
const checkbox = computed(() => {
  const side = lineup.sides.at(-1);
  if (!side) return null;
  const shown = variantOf(side);
  const base = shown.option?.of ?? shown.id;
  const variant = material.variants.find(({ option }) => option?.of === base);
  if (!variant?.option || side.lesson !== material.side?.lesson) return null;
  return {
    label: inLanguage(variant.option.label),
    isOn: shown === variant,
    other: shown === variant ? base : variant.id,
  };
});

function switchTo(variant: string): void {
  const { sides, isComparing } = project.choice;
  project.choose({
    variant,
    sides: sides && isComparing ? [sides[0], { ...sides[1], variant }] : sides,
  });
}
</script>

<template>
  <div v-if="material.variants.length > 0" class="choice">
    <SegmentedChoice v-model="chosen" :label="t('project.variant')" :options="options" />
    <label v-if="checkbox">
      <input type="checkbox" :checked="checkbox.isOn" @change="switchTo(checkbox.other)" />
      {{ checkbox.label }}
    </label>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  justify-items: center;
  gap: 2px;
}

label {
  display: flex;
  align-items: center;
  gap: 0.3em;
  font-size: var(--text-small);
}

input {
  margin: 0;
}
</style>
