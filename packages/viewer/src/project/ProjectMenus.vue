<script setup lang="ts">
import { LESSONS, MAZES } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../controls/DropMenu.vue";
import { useDrawnMazes } from "../maze-editor/drawn";
import { useMazeEditor } from "../maze-editor/store";
import { EXAMPLES } from "../programs/examples";
import { stemOf } from "../programs/file-names";
import { copiesIn, programsIn, type Named } from "../programs/names";
import { rememberPlaces } from "../programs/places";
import ProgramDialogs from "../programs/ProgramDialogs.vue";
import { BLANK_PROGRAM, usePrograms } from "../programs/store";
import { usePreferences } from "../shell/preferences";
import { useProject } from "./store";
import { useWork } from "./work-store";

interface Entry {
  readonly value: string;
  readonly label: string;
  readonly detail?: string;
  readonly group?: string;
  run(): void;
}

const { t } = useI18n();
const [project, work, programs] = [useProject(), useWork(), usePrograms()];
const [drawn, editor, preferences] = [useDrawnMazes(), useMazeEditor(), usePreferences()];
const { inLanguage } = preferences;
rememberPlaces();

function entriesFor(projects: readonly Named[], group: string): Entry[] {
  return projects
    .filter(({ key }) => !work.all.deleted[key])
    .map(({ key, name, detail }) => ({
      value: key,
      label: name,
      detail,
      group,
      run: () => programs.open(key),
    }));
}

const copies = computed(() =>
  entriesFor(copiesIn(work.all, preferences.language), t("project.copies")),
);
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
  ...entriesFor(programsIn(work.all), t("project.programs")),
  ...(Object.keys(work.all.deleted).length === 0
    ? []
    : [
        {
          value: "deleted",
          label: t("project.deleted"),
          group: t("project.programs"),
          run: () => (programs.dialog = "deleted"),
        },
      ]),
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
          run: () => programs.deleteOpen(title.value),
        },
      ]),
]);

const mazes = computed((): Entry[] => {
  const entryFor = (value: string, label: string, detail: string, group?: string): Entry => ({
    value,
    label,
    detail,
    group,
    run: () => project.choose({ maze: value }),
  });
  const group = t("maze-editor.listTitle");
  const own = drawn.list.map(({ id, name, maze }) =>
    entryFor(id, name, `${maze.rows} × ${maze.cols}`, group),
  );
  const list: Entry = {
    value: "list",
    label: t("project.listMazes"),
    group,
    run: () => (editor.dialog = { kind: "list" }),
  };
  return [
    ...MAZES.map(({ id, shows }) => entryFor(id, id, inLanguage(shows))),
    ...(own.length > 0 ? [...own, list] : []),
  ];
});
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
    @choose="mazes.find(({ value }) => value === $event)?.run()"
  />
  <ProgramDialogs />
</template>
