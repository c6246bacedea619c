import { exerciseOf } from "./exercise";
import type { ExercisePlan, Lesson, LessonPlan } from "./lesson";

const plans = import.meta.glob<LessonPlan>("./lessons/*/lesson.ts", {
  import: "default",
  eager: true,
});
const exercises = import.meta.glob<readonly ExercisePlan[]>("./lessons/*/exercises.ts", {
  import: "default",
  eager: true,
});
const sources = import.meta.glob<string>("./lessons/*/*.[ch]", {
  query: "?raw",
  import: "default",
  eager: true,
});

function load(path: string, plan: LessonPlan): Lesson {
  const [, , id] = path.split("/");
  const folder = `./lessons/${id}/`;
  const own = Object.entries(sources).filter(([file]) => file.startsWith(folder));
  return {
    ...plan,
    id,
    files: Object.fromEntries(own.map(([file, text]) => [file.slice(folder.length), text])),
  };
}

/** Every folder under `lessons/`. The page opens on the first. */
export const LESSONS: readonly Lesson[] = Object.entries(plans)
  .map(([path, plan]) => load(path, plan))
  .sort((a, b) => a.order - b.order);

export const EXERCISES: readonly Lesson[] = LESSONS.flatMap((lesson) =>
  (exercises[`./lessons/${lesson.id}/exercises.ts`] ?? []).map((plan) => exerciseOf(lesson, plan)),
);

/** A lesson, or an exercise. */
export function findLesson(id: string | undefined): Lesson | undefined {
  return [...LESSONS, ...EXERCISES].find((lesson) => lesson.id === id);
}
