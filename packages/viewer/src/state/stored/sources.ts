import { findLesson, sectionsOf, type Edits, type Lesson } from "@mazestep/lessons";
import { isSameInEveryVariant } from "../project/lesson-editing";
import type { Table } from "../project/work";

/** Every file of the lesson as the user has it. */
export function sourcesOf(lesson: Lesson, edits: Edits): Edits {
  const names = Object.keys(lesson.files);
  return Object.fromEntries(names.map((name) => [name, sectionsOf(lesson, name, edits)]));
}

/** What differs from this release's lesson is an edit, whether the user or a release changed it. */
export function editsIn(lesson: Lesson, sources: Edits): Edits {
  const isEdit = ([name, sections]: [string, Edits[string]]): boolean =>
    Object.hasOwn(lesson.files, name) &&
    !isSameInEveryVariant(lesson, sections, sectionsOf(lesson, name, {}));
  return Object.fromEntries(Object.entries(sources).filter(isEdit));
}

/** A table by lesson, converted. Lessons that this release lacks are left out. */
export function byLesson(
  table: Table<Edits>,
  convert: (lesson: Lesson, files: Edits) => Edits,
): Table<Edits> {
  return Object.fromEntries(
    Object.entries(table).flatMap(([id, files]) => {
      const lesson = findLesson(id);
      return lesson ? [[id, convert(lesson, files)]] : [];
    }),
  );
}
