import type { ExercisePlan, Lesson } from "./lesson";
import { parseSections, textOf } from "./source/sections";

/** An exercise is a lesson of its own, so an answer is kept apart from edits of the lesson. */
export function exerciseOf(lesson: Lesson, plan: ExercisePlan): Lesson {
  const { id, title, variant, changes = [], maze } = plan;
  const startOf = (source: string): string =>
    changes.reduce(
      (text, [before, after]) => text.replace(before, after),
      textOf(parseSections(source), variant),
    );
  return {
    ...lesson,
    id,
    title,
    variants: [{ id: "answer", name: { en: "Exercise", zh: "练习" } }],
    input: { maze },
    tour: [],
    files: Object.fromEntries(
      Object.entries(lesson.files).map(([name, source]) => [name, startOf(source)]),
    ),
    exercise: { ...plan, of: lesson.id },
  };
}
