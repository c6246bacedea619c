<script setup lang="ts">
import { LESSONS, MAZES } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../controls/DropMenu.vue";
import { useProject } from "./store";
import { OWN_MAZE } from "./work";
import { usePreferences } from "../shell/preferences";

const { t } = useI18n();
const project = useProject();
const preferences = usePreferences();
const { inLanguage } = preferences;

const lessons = computed(() =>
  LESSONS.map(({ id, title, goal }) => ({
    value: id,
    label: inLanguage(title),
    detail: inLanguage(goal),
  })),
);
const mazes = computed(() => [
  ...MAZES.map(({ id, shows }) => ({ value: id, label: id, detail: inLanguage(shows) })),
  ...(project.work.ownMaze
    ? [{ value: OWN_MAZE, label: t("project.ownMaze"), detail: t("project.ownMazeDetail") }]
    : []),
]);
const mazeLabel = computed(
  () => mazes.value.find(({ value }) => value === project.mazeName)?.label,
);
</script>

<template>
  <DropMenu
    :label="inLanguage(project.lesson.title)"
    :hint="t('project.lesson')"
    :items="lessons"
    :chosen="project.lesson.id"
    @choose="project.chooseLesson"
  />
  <DropMenu
    v-if="mazeLabel"
    :label="t('project.maze', { name: mazeLabel })"
    :items="mazes"
    :chosen="project.mazeName"
    @choose="project.choose({ maze: $event })"
  />
</template>
