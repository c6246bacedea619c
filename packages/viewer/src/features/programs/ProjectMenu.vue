<script setup lang="ts">
import { FURTHER_HEADINGS, LESSONS } from "@mazestep/lessons";
import { stemOf } from "@mazestep/project";
import { computed } from "vue";
import { t } from "../../ui/translate";
import DropMenu from "../../ui/controls/DropMenu.vue";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { useWork } from "../../state/project/work-store";
import { fetchLacking } from "../../state/view/late-lessons";
import { usePreferences } from "../../state/view/preferences";
import { EXAMPLES } from "../../state/programs/examples";
import { copiesIn, programsIn, type Named } from "../../state/programs/names";

import { BLANK_PROGRAM, usePrograms } from "../../state/programs/store";
import type { MenuItem } from "../../ui/controls/menu-item";
import { useStage } from "../../state/address/stage";

const [project, work, programs, material] = [useProject(), useWork(), usePrograms(), useMaterial()];
const [preferences, stage] = [usePreferences(), useStage()];
const { inLanguage } = preferences;

/** An exercise counts as its lesson. */
const chosen = computed(() => project.choice.copy ?? material.exercise?.of ?? project.key);
const copies = computed(() => copiesIn(work.all, preferences.language));

const title = computed(() => {
  const copy = copies.value.find(({ key }) => key === project.key);
  return copy && !stage.isAsShipped ? copy.name : inLanguage(material.title);
});

async function openLesson(id: string): Promise<void> {
  if ((await fetchLacking([id])) !== false) project.chooseLesson(id);
}

const lessonItems = (lessons: typeof FURTHER_HEADINGS): MenuItem[] =>
  lessons.map(({ id, title, goal }) => ({
    label: inLanguage(title),
    detail: inLanguage(goal),
    isChosen: id === chosen.value,
    run: () => openLesson(id),
  }));

const ownItems = (projects: readonly Named[]): MenuItem[] =>
  projects
    .filter(({ key }) => !work.all.deleted[key])
    .map(({ key, name, detail }) => ({
      label: name,
      detail,
      isChosen: key === chosen.value,
      run: () => programs.open(key),
    }));

function exampleItem(file: string): MenuItem {
  const label = t(`programs.${stemOf(file)}`);
  return { label, run: () => programs.openExample(file, label) };
}

const grouped = (group: string, items: readonly (MenuItem | false)[]): MenuItem[] =>
  items.flatMap((item) => (item ? { ...item, group } : []));

const items = computed((): MenuItem[] => [
  ...grouped(t("programs.lessons"), lessonItems(LESSONS)),
  ...grouped(t("programs.furtherLessons"), lessonItems(FURTHER_HEADINGS)),
  ...grouped(t("programs.own"), [
    {
      label: t("programs.newProgram"),
      startsColumn: true,
      run: () => programs.create(t("programs.untitled"), [BLANK_PROGRAM]),
    },
    { label: t("programs.openProgram"), run: () => (programs.dialog = "open") },
    ...ownItems(programsIn(work.all)),
    Object.keys(work.all.deleted).length > 0 && {
      label: t("programs.showDeleted"),
      run: () => (programs.dialog = "deleted"),
    },
  ]),
  ...grouped(t("programs.copies"), [
    ...ownItems(copies.value),
    project.choice.copy !== null && {
      label: t("programs.deleteCopy"),
      run: () => programs.deleteOpen(title.value),
    },
  ]),
  ...grouped(t("programs.examples"), EXAMPLES.map(exampleItem)),
]);
</script>

<template>
  <DropMenu :label="title" :hint="t('programs.menu')" :items="items" />
</template>
