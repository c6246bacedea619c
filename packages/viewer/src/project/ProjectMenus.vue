<script setup lang="ts">
import { LESSONS, MAZES } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../controls/DropMenu.vue";
import { EXAMPLES } from "../programs/examples";
import { freeName, stemOf } from "../programs/file-names";
import ProgramDialogs from "../programs/ProgramDialogs.vue";
import { BLANK_PROGRAM, usePrograms } from "../programs/store";
import { usePreferences } from "../shell/preferences";
import { lessonOf } from "./sides";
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

const copies = computed((): Entry[] => {
  const labels: string[] = [];
  return Object.entries(project.work.copies).map(([key, { choice }]) => {
    const label = freeName(
      t("project.copyOf", { title: inLanguage(lessonOf(choice).title) }),
      labels,
    );
    labels.push(label);
    return { value: key, label, group: t("project.copies"), run: () => project.chooseCopy(key) };
  });
});
const title = computed(
  () => copies.value.find(({ value }) => value === project.key)?.label ?? inLanguage(project.title),
);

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
  ...EXAMPLES.map((file) => ({
    value: file,
    label: t(`programs.${stemOf(file)}`),
    group: t("programs.examples"),
    run: () => programs.openExample(file, t(`programs.${stemOf(file)}`)),
  })),
  ...copies.value,
  ...(project.choice.copy === null
    ? []
    : [
        {
          value: "delete",
          label: t("project.deleteCopy"),
          group: t("project.copies"),
          run: () => programs.removeOpen(title.value),
        },
      ]),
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
    :label="title"
    :hint="t('project.lesson')"
    :items="entries"
    :chosen="project.choice.copy ?? project.lesson.exercise?.of ?? project.key"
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
