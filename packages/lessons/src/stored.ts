import type { Maze } from "@mazestep/core";
import type { SourceFile } from "@mazestep/debugger";
import type { Binding } from "@mazestep/scene";
import { findLesson } from "./catalogue";
import type { Lesson } from "./lesson";
import { findMaze } from "./mazes/built-in";
import { MAZE_HEADER, mazeHeader, type Plot } from "./source/maze-header";
import { defaultInput, sectionsOf, type Edits } from "./source/project";
import { textOf, type Section } from "./source/sections";

/** Whether the file has the lesson's own text in every variant. */
export function isUnedited(lesson: Lesson, file: string, sections: readonly Section[]): boolean {
  const original = sectionsOf(lesson, file, {});
  return lesson.variants.every(({ id }) => textOf(sections, id) === textOf(original, id));
}

/** What `@mazestep/project` needs to store a lesson and to open it again. */
export const CATALOGUE = {
  findLesson,
  findMaze,
  defaultInput,
  bindingOf: (lesson: Lesson): Binding | undefined =>
    lesson.binding && { kind: "maze", data: lesson.binding },

  /** Every file of the lesson, as the user has it. */
  sourcesOf(lesson: Lesson, edits: Edits): Edits {
    const names = Object.keys(lesson.files);
    return Object.fromEntries(names.map((name) => [name, sectionsOf(lesson, name, edits)]));
  },

  /** A file that differs from this release's is an edit, whether the user or a release changed it. */
  editsIn(lesson: Lesson, sources: Edits): Edits {
    const isEdit = ([name, sections]: [string, Edits[string]]): boolean =>
      Object.hasOwn(lesson.files, name) && !isUnedited(lesson, name, sections);
    return Object.fromEntries(Object.entries(sources).filter(isEdit));
  },

  /** The text of the `maze.h` among the files, unless it is just what the input would give. */
  editedHeaderIn(files: readonly SourceFile[], input: Maze | Plot): string | undefined {
    const text = files.find(({ name }) => name === MAZE_HEADER)?.text;
    return text === mazeHeader(input) ? undefined : text;
  },
};
