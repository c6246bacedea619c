<script setup lang="ts">
import { EXERCISES } from "@mazestep/lessons";
import { computed } from "vue";
import { t } from "../../ui/translate";
import { useAuthoring } from "../../state/assignment/authoring";
import { usePlayback } from "../../state/playback/store";
import { useDesk } from "../../state/marking/desk";
import { useFiles } from "../../state/programs/files";
import { useMaterial } from "../../state/project/material";
import { useProject } from "../../state/project/store";
import { lessonOf } from "../../state/project/sides";
import { openHomework } from "../../state/opening/homework";
import { useTeaching } from "../../state/teaching/store";
import { useWalkThrough } from "../../state/touring/walk-through";
import { usePreferences } from "../../state/view/preferences";
import DropMenu from "../../ui/controls/DropMenu.vue";
import type { MenuItem } from "../../ui/controls/menu-item";
import { useGuide } from "../../state/project/guide";

const [project, teaching, playback] = [useProject(), useTeaching(), usePlayback()];
const [material, walkThrough] = [useMaterial(), useWalkThrough()];
const guide = useGuide();
const [files, { inLanguage }] = [useFiles(), usePreferences()];

const desk = useDesk();

const hasStops = computed(() => material.walkThrough.length > 0);

function takeTour(): void {
  if (material.exercise) project.chooseLesson(material.exercise.of);
  teaching.tour("tour");
}

async function addStop(): Promise<void> {
  const index = material.walkThrough.length;
  if (await walkThrough.add(index)) teaching.activity = { kind: "compose", added: index };
}

function openExercise(id: string): void {
  teaching.leave();
  project.chooseLesson(id);
}

function makeAssignment(): void {
  teaching.leave();
  useAuthoring().begin();
}

const worded = (name: string, run: () => unknown, more: Partial<MenuItem> = {}): MenuItem => ({
  label: t(`teaching.${name}`),
  detail: t(`teaching.${name}Hint`),
  run,
  ...more,
});

/** A lesson that has an assignment offers that, in the place of the maze's class and exercises. */
const classWork = computed((): MenuItem[] => {
  const group = t("teaching.exercises");
  if (guide.homework) {
    const run = (): unknown => openHomework(lessonOf(project.choice), "assignment");
    return [{ label: inLanguage(guide.homework.title), group, run }];
  }
  return [
    worded("plan", () => teaching.tour("plan")),
    ...EXERCISES.map(({ id, title }) => ({
      label: inLanguage(title),
      group,
      run: () => openExercise(id),
    })),
  ];
});

const actions = computed((): MenuItem[] => {
  const group = t("teaching.own");
  const editStops = (): unknown => (teaching.activity = { kind: "compose" });
  const bug = material.variant
    ? worded("removeBug", files.removeBug, { group })
    : worded("addBug", files.addBug, { group });
  const assign = {
    label: t("assignment.make"),
    detail: t("assignment.makeHint"),
    group,
    run: makeAssignment,
  };
  const mark = {
    label: t("marking.mark"),
    detail: t("marking.markHint"),
    group,
    run: () => (desk.isOpen = true),
  };
  return [
    ...(guide.tour.length > 0 || material.exercise ? [worded("tour", takeTour)] : []),
    worded("predict", teaching.predict),
    ...classWork.value,
    worded("addStop", addStop, { group, isDisabled: !playback.hasView }),
    ...(hasStops.value ? [worded("editStops", editStops, { group })] : []),
    // A student's Check and Hand in are about one version of the code.
    ...(files.areEditable && !material.isStudentsCopy ? [bug] : []),
    ...(files.areEditable && !material.assignment ? [assign] : []),
    ...(desk.teacher === null ? [] : [mark]),
  ];
});
</script>

<template>
  <DropMenu look="plain" :label="t('teaching.learn')" :items="actions" />
</template>
