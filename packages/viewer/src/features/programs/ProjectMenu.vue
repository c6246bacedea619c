<script setup lang="ts">
import { FURTHER_HEADINGS, LESSONS } from "@mazestep/lessons";
import { stemOf } from "@mazestep/project";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { useWork } from "../../state/project/work-store";
import { fetchLacking } from "../../state/view/late-lessons";
import { usePreferences } from "../../state/view/preferences";
import { EXAMPLES } from "../../state/programs/examples";
import { copiesIn, programsIn, type Named } from "../../state/programs/names";
import { rememberPlaces } from "../../state/programs/places";
import ProgramDialogs from "./ProgramDialogs.vue";
import { BLANK_PROGRAM, usePrograms } from "../../state/programs/store";

interface Entry {
  readonly value: string;
  readonly label: string;
  readonly detail?: string;
  readonly group: string;
  run(): void;
}

const { isAsShipped } = defineProps<{
  /** The open copy only stands in for its lesson. */
  isAsShipped: boolean;
}>();

const { t } = useI18n();
const [project, work, programs, material] = [useProject(), useWork(), usePrograms(), useMaterial()];
const preferences = usePreferences();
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
const title = computed(() => {
  const copy = copies.value.find(({ value }) => value === project.key);
  return copy && !isAsShipped ? copy.label : inLanguage(material.title);
});

async function openLesson(id: string): Promise<void> {
  if ((await fetchLacking([id])) !== false) project.chooseLesson(id);
}

const lessonEntries = (lessons: typeof FURTHER_HEADINGS, group: string): Entry[] =>
  lessons.map(({ id, title, goal }) => ({
    value: id,
    label: inLanguage(title),
    detail: inLanguage(goal),
    group,
    run: () => openLesson(id),
  }));

const entries = computed((): Entry[] => [
  ...lessonEntries(LESSONS, t("project.lessons")),
  ...lessonEntries(FURTHER_HEADINGS, t("project.furtherLessons")),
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
  ...EXAMPLES.map((file) => ({
    value: file,
    label: t(`programs.${stemOf(file)}`),
    group: t("programs.examples"),
    run: () => programs.openExample(file, t(`programs.${stemOf(file)}`)),
  })),
]);
</script>

<template>
  <DropMenu
    :label="title"
    :hint="t('project.lesson')"
    :items="entries"
    :chosen="project.choice.copy ?? material.exercise?.of ?? project.key"
    @choose="entries.find(({ value }) => value === $event)?.run()"
  />
  <ProgramDialogs />
</template>
