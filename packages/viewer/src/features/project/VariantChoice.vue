<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import SegmentedChoice from "../../ui/controls/SegmentedChoice.vue";
import { variantOf } from "../../state/project/sides";
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";

const COMPARE = "compare";

const { t } = useI18n();
const project = useProject();
const { inLanguage } = usePreferences();

const options = computed(() => [
  ...project.lesson.variants
    .filter(({ option }) => !option)
    .map(({ id, name }) => ({ value: id, label: inLanguage(name) })),
  { value: COMPARE, label: t("project.compare") },
]);

const chosen = computed({
  get: () =>
    project.choice.isComparing ? COMPARE : (project.variant.option?.of ?? project.variant.id),
  set(value: string) {
    const variant =
      value === COMPARE || value === project.variant.option?.of ? project.variant.id : value;
    project.choose({ isComparing: value === COMPARE, variant });
  },
});

/** The variant on show, or on the right, and the checkbox that stands under it. */
const checkbox = computed(() => {
  const side = project.sides[project.sides.length - 1];
  const shown = variantOf(side);
  const base = shown.option?.of ?? shown.id;
  const variant = project.lesson.variants.find(({ option }) => option?.of === base);
  if (!variant?.option || side.lesson !== project.lesson.id) return null;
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
  <div v-if="!project.program" class="choice">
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
