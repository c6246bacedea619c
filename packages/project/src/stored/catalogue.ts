import type { Maze } from "@mazestep/core";
import type { SourceFile } from "@mazestep/debugger";
import type { Edits, Lesson, Plot } from "@mazestep/lessons";
import type { Binding } from "@mazestep/scene";
import type { Table } from "../work/table";

/** This release's lessons. A stored lesson is compared with them to find what was edited. */
export interface Catalogue {
  findLesson(id: string | undefined): Lesson | undefined;
  findMaze(name: string | undefined): { readonly maze: Maze } | undefined;
  bindingOf(lesson: Lesson): Binding | undefined;
  defaultInput(lesson: Lesson): Maze | Plot | null;
  sourcesOf(lesson: Lesson, edits: Edits): Edits;
  editsIn(lesson: Lesson, sources: Edits): Edits;
  editedHeaderIn(files: readonly SourceFile[], input: Maze | Plot): string | undefined;
}

/** Converts the files of each lesson in the table. Lessons that this release lacks are left out. */
export function byLesson(
  catalogue: Catalogue,
  table: Table<Edits>,
  convert: (lesson: Lesson, files: Edits) => Edits,
): Table<Edits> {
  return Object.fromEntries(
    Object.entries(table).flatMap(([id, files]) => {
      const lesson = catalogue.findLesson(id);
      return lesson ? [[id, convert(lesson, files)]] : [];
    }),
  );
}
