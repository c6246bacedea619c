import { defaultInput, type Bilingual, type Lesson, type Stop } from "@mazestep/lessons";
import type { Side } from "@mazestep/project";
import { defineStore } from "pinia";
import { computed } from "vue";
import { hasBug, OWN_PROGRAM } from "./own-bug";
import { lessonOf, variantOf, variantsOf } from "./sides";
import { useProject } from "./store";
import { useWork } from "./work-store";

const NO_STOPS: readonly Stop[] = [];

/** The lesson that a project was made from. Stores give out its parts, and never the lesson itself. */
export const lessonIn = ({ program, choice }: ReturnType<typeof useProject>): Lesson | null =>
  program ? null : lessonOf(choice);

/**
 * What the open project came with. A user's own program came with none of it, so each part is then
 * null or empty. Ask for the part that you need, and never for the kind of project.
 */
export const useMaterial = defineStore("material", () => {
  const [project, work] = [useProject(), useWork()];
  const lesson = computed(() => lessonIn(project));
  const variants = computed(() =>
    project.program && !hasBug(project.program) ? [] : variantsOf(project.choice),
  );
  const variant = computed(() => (variants.value.length > 0 ? variantOf(project.choice) : null));

  const assignment = computed(
    () => lesson.value?.exercise?.assignment ?? project.settings.assignment ?? null,
  );

  return {
    title: computed((): Bilingual => {
      const name = project.program?.name ?? "";
      return lesson.value?.title ?? { en: name, zh: name };
    }),

    /** The stops that a user has added. Any project may have them. */
    walkThrough: computed(() => work.all.walkThroughs[project.key] ?? NO_STOPS),
    exercise: computed(() => lesson.value?.exercise ?? null),
    /** An exercise's, or one that a teacher has made. */
    assignment,
    isTeachersCopy: computed(() => assignment.value?.start !== undefined),
    isStudentsCopy: computed(() => assignment.value !== null && !assignment.value.start),

    /** A binding that is given. Without one, the engine proposes a binding. */
    binding: computed(() => lesson.value?.binding ?? null),
    /** A program has two once the user has added a bug to it. */
    variants,
    variant,
    /** The run of the chosen variant, with the user's edits. */
    side: computed((): Side | null =>
      variant.value
        ? { lesson: lesson.value?.id ?? OWN_PROGRAM, variant: variant.value.id, isOriginal: false }
        : null,
    ),
    /** The name of the built-in maze that the project opens on. */
    usualMaze: computed(() =>
      lesson.value?.input && "maze" in lesson.value.input ? lesson.value.input.maze : null,
    ),
    /** The size and seed that a project which makes a maze opens with. */
    usualPlot: computed(() => {
      const input = lesson.value && defaultInput(lesson.value);
      return input && "seed" in input ? input : null;
    }),
  };
});
