<script setup lang="ts">
import { LESSONS, MAZES } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../controls/DropMenu.vue";
import ProgramDialogs from "../programs/ProgramDialogs.vue";
import { BLANK_PROGRAM, usePrograms } from "../programs/store";
import { usePreferences } from "../shell/preferences";
import { useProject } from "./store";
import { OWN_MAZE } from "./work";

interface Entry {
  readonly value: string;
  readonly label: string;
  readonly detail?: string;
  readonly group: string;
  run(): void;
}

const { t } = useI18n();
const [project, programs] = [useProject(), usePrograms()];
const { inLanguage } = usePreferences();

const entries = computed((): Entry[] => [
  ...LESSONS.map(({ id, title, goal }) => ({
    value: id,
    label: inLanguage(title),
    detail: inLanguage(goal),
    group: t("project.lessons"),
    run: () => project.chooseLesson(id),
  })),
  {
    value: "new",
    label: t("project.newProgram"),
    group: t("project.programs"),
    run: () => programs.create(t("programs.untitled"), [BLANK_PROGRAM]),
  },
  {
    value: "open",
    label: t("project.openProgram"),
    group: t("project.programs"),
    run: () => (programs.dialog = "open"),
  },
  ...Object.entries(project.work.programs).map(([key, { name }]) => ({
    value: key,
    label: name,
    group: t("project.programs"),
    run: () => project.chooseProgram(key),
  })),
]);
const mazes = computed(() => [
  ...MAZES.map(({ id, shows }) => ({ value: id, label: id, detail: inLanguage(shows) })),
  ...(project.mazes.own
    ? [{ value: OWN_MAZE, label: t("project.ownMaze"), detail: t("project.ownMazeDetail") }]
    : []),
]);
const mazeLabel = computed(
  () => mazes.value.find(({ value }) => value === project.mazeName)?.label ?? project.mazeName,
);
</script>

<template>
  <DropMenu
    :label="inLanguage(project.title)"
    :hint="t('project.lesson')"
    :items="entries"
    :chosen="project.lesson.exercise?.of ?? project.key"
    @choose="entries.find(({ value }) => value === $event)?.run()"
  />
  <DropMenu
    v-if="mazeLabel"
    :label="t('project.maze', { name: mazeLabel })"
    :items="mazes"
    :chosen="project.mazeName"
    @choose="project.choose({ maze: $event })"
  />
  <ProgramDialogs />
</template>
