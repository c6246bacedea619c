import type { Maze } from "@mazestep/core";
import { lessonProject, LESSONS, type Bilingual } from "@mazestep/lessons";
import { isDrawn, mazesKeyOf, NO_MAZES } from "@mazestep/project";
import type { Choice, Draft, Program, Settings, Side, Work } from "@mazestep/project";
import type { Project } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed, shallowRef } from "vue";
import { useLessonInput } from "./lesson-input";
import { lessonOf, usualSides, variantOf } from "./sides";
import words from "./words";
import { useWork } from "./work-store";

export const FIRST_CHOICE: Choice = {
  lesson: LESSONS[0].id,
  variant: LESSONS[0].variants[0].id,
  maze: null,
  plot: null,
  isComparing: false,
  sides: null,
  program: null,
  copy: null,
};

const NO_SETTINGS: Settings = {};
const PROGRAM_GOAL: Bilingual = { en: words.en.programGoal, zh: words.zh.programGoal };

/** What is open, and the projects that follow from it. Changes are made in `editing/`. */
export const useProject = defineStore("project", () => {
  const choice = shallowRef(FIRST_CHOICE);
  const kept = useWork();
  const work = computed(() => kept.runnable);

  const lesson = computed(() => lessonOf(choice.value));
  const variant = computed(() => variantOf(choice.value));
  /** Tells what is open from every other lesson and program. */
  const key = computed(() => choice.value.program ?? choice.value.copy ?? lesson.value.id);
  /** Null in a lesson. */
  const program = computed((): Program | null => work.value.programs[key.value] ?? null);
  const settings = computed(() => work.value.settings[key.value] ?? NO_SETTINGS);
  const title = computed((): Bilingual => {
    const name = program.value?.name;
    return name === undefined ? lesson.value.title : { en: name, zh: name };
  });
  const goal = computed(() => (program.value ? PROGRAM_GOAL : lesson.value.goal));

  const mazes = computed(() => work.value.mazes[mazesKeyOf(choice.value)] ?? NO_MAZES);
  const { mazeName, maze, input, header } = useLessonInput(choice, lesson, mazes);

  /** The edits by lesson: the copy's while one is open, and else the user's own. */
  const inScope = computed((): Pick<Work, "edits"> => {
    const { edits, copies } = work.value;
    const others = choice.value.copy === null ? edits : copies[key.value]?.others;
    return { edits: { ...others, [lesson.value.id]: edits[key.value] ?? {} } };
  });

  const ownSide = computed((): Side => ({
    lesson: lesson.value.id,
    variant: variant.value.id,
    isOriginal: false,
  }));
  const sides = computed((): readonly Side[] => {
    if (!choice.value.isComparing || program.value) return [ownSide.value];
    return choice.value.sides ?? usualSides(lesson.value, variant.value.id, inScope.value);
  });
  const ownProject = computed(() => projectOf(ownSide.value));
  const projects = computed(() => sides.value.map((side) => projectOf(side)));

  function projectOf(side: Side, on: Maze | string = header.value): Project {
    const { binding, ...others } = settings.value;
    if (program.value) {
      const files = program.value.files.map(({ name, text }) => ({ name, text }));
      return { files, ...settings.value };
    }
    const edits = side.isOriginal ? {} : inScope.value.edits[side.lesson];
    const isOwn = side.lesson === lesson.value.id && !side.isOriginal;
    return {
      ...lessonProject(lessonOf(side), side.variant, on, edits),
      ...others,
      ...(isOwn && binding !== undefined && { binding }),
    };
  }

  function choose(change: Partial<Choice>): void {
    choice.value = { ...choice.value, ...change };
  }

  /** A built-in maze gives way to the new lesson's usual one; the user's own stays. */
  function chooseLesson(id: string): void {
    const { maze, plot, copy } = choice.value;
    choice.value = {
      ...FIRST_CHOICE,
      lesson: id,
      variant: variantOf({ lesson: id, variant: "" }).id,
      plot,
      maze: isDrawn(maze) && copy === null ? maze : null,
    };
  }

  function chooseProgram(programKey: string): void {
    choice.value = { ...FIRST_CHOICE, program: programKey };
  }

  function chooseCopy(copy: string): void {
    const place = kept.all.places[copy] ?? work.value.copies[copy];
    choice.value = { ...FIRST_CHOICE, ...place.choice, copy };
  }

  /** For what arrives from elsewhere, which is no step to undo. An open project that goes is left. */
  function put(at: string, draft: Draft): void {
    const isGone = draft.deleted ?? !(draft.programs ?? draft.copies);
    if (isGone && at === key.value && at !== lesson.value.id) chooseLesson(lesson.value.id);
    kept.replace(at, draft);
  }

  return {
    choice,
    work,
    key,
    title,
    goal,
    lesson,
    variant,
    program,
    settings,
    mazes,
    mazeName,
    maze,
    input,
    inScope,
    ownSide,
    sides,
    ownProject,
    projects,
    projectOf,
    choose,
    chooseLesson,
    chooseProgram,
    chooseCopy,
    put,
  };
});
