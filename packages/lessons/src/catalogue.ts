import { exerciseOf } from "./exercise";
import { lessonsIn } from "./folders";
import { FURTHER } from "./headings";
import type { ExercisePlan, Heading, Lesson, LessonPlan } from "./lesson";
import type { Stop } from "./stop";

const exercises = import.meta.glob<readonly ExercisePlan[]>("./lessons/*/exercises.ts", {
  import: "default",
  eager: true,
});

/** Those that come with the page: every folder under `lessons/`. The page opens on the first. */
export const LESSONS: readonly Lesson[] = lessonsIn({
  plans: import.meta.glob<LessonPlan>("./lessons/*/lesson.ts", { import: "default", eager: true }),
  tours: import.meta.glob<readonly Stop[]>("./lessons/*/tour.ts", {
    import: "default",
    eager: true,
  }),
  sources: import.meta.glob<string>("./lessons/*/*.[ch]", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
});

export const EXERCISES: readonly Lesson[] = LESSONS.flatMap((lesson) =>
  (exercises[`./lessons/${lesson.id}/exercises.ts`] ?? []).map((plan) => exerciseOf(lesson, plan)),
);

/** The lessons under `further/`, which `loadLessons` brings. */
export const FURTHER_HEADINGS: readonly (Heading & { readonly id: string })[] = Object.entries(
  FURTHER,
).map(([id, heading]) => ({ id, ...heading }));

let further: readonly Lesson[] = [];

/** Gives every lesson. From then on `findLesson` knows them all. */
export async function loadLessons(): Promise<readonly Lesson[]> {
  further = (await import("./further")).default;
  return [...LESSONS, ...further];
}

/** A lesson, or an exercise. */
export function findLesson(id: string | undefined): Lesson | undefined {
  return [...LESSONS, ...EXERCISES, ...further].find((lesson) => lesson.id === id);
}

/** Whether this is a lesson that `findLesson` cannot give until `loadLessons` is done. */
export const isUnloaded = (id: string | undefined): boolean =>
  FURTHER_HEADINGS.some((each) => each.id === id) && !findLesson(id);
