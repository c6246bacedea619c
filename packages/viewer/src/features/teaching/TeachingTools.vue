<script setup lang="ts">
import { EXERCISES } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";
import { useAppearance } from "../../state/view/appearance";
import { usePresenting } from "./presenting";
import { useTeaching } from "../../state/teaching/store";

const TOUR = "";

const { t } = useI18n();
const [project, teaching] = [useProject(), useTeaching()];
const [appearance, material] = [useAppearance(), useMaterial()];
const { inLanguage } = usePreferences();
const togglePresenting = usePresenting();

const items = computed(() => [
  { value: TOUR, label: t("teaching.tour") },
  ...EXERCISES.map(({ id, title }) => ({
    value: id,
    label: inLanguage(title),
    group: t("teaching.exercises"),
  })),
]);

function begin(id: string): void {
  teaching.leave();
  if (id !== TOUR) return project.chooseLesson(id);
  if (material.exercise) project.chooseLesson(material.exercise.of);
  teaching.tour(1);
}
</script>

<template>
  <DropMenu
    v-if="material.tour.length > 0 || material.exercise"
    :label="t('teaching.learn')"
    :items="items"
    @choose="begin"
  />
  <button
    class="button"
    :aria-pressed="teaching.isPredicting"
    :title="t('teaching.predictHint')"
    @click="teaching.isPredicting ? teaching.leave() : teaching.predict()"
  >
    {{ t("teaching.predict") }}
  </button>
  <button
    v-if="appearance.isPresenting || !appearance.isCompact"
    class="button"
    :title="t('teaching.presentHint')"
    @click="togglePresenting"
  >
    {{ t(appearance.isPresenting ? "teaching.leave" : "teaching.present") }}
  </button>
</template>
