import type { Maze } from "@mazestep/core";
import type { SourceFile } from "@mazestep/debugger";
import type { Project } from "@mazestep/scene";
import type { Lesson } from "../lesson";
import { findMaze } from "../mazes/built-in";
import { MAZE_HEADER, mazeHeader, type Plot } from "./maze-header";
import { followRenames } from "./renames";
import { parseSections, textOf, type Section } from "./sections";

/** The files of a lesson that the user has changed, by name. */
export type Edits = Readonly<Record<string, readonly Section[]>>;

export function sectionsOf(lesson: Lesson, file: string, edits: Edits): readonly Section[] {
  return edits[file] ?? parseSections(lesson.files[file]);
}

export function defaultInput({ input }: Lesson): Maze | Plot | null {
  if (!input) return null;
  if ("size" in input) return { rows: input.size, cols: input.size, seed: 1 };
  const builtIn = findMaze(input.maze);
  if (!builtIn) throw new Error(`There is no built-in maze called ${input.maze}`);
  return builtIn.maze;
}

/** `input` may also be the text of a `maze.h` that was edited by hand. */
export function lessonProject(
  lesson: Lesson,
  variant: string,
  input: Maze | Plot | string | null,
  edits: Edits = {},
): Project {
  const isUnit = (name: string): number => Number(name.endsWith(".c"));
  const names = Object.keys(lesson.files).sort((a, b) => isUnit(b) - isUnit(a));
  const filesWith = (changes: Edits): SourceFile[] =>
    names.map((name) => ({ name, text: textOf(sectionsOf(lesson, name, changes), variant) }));
  const files = filesWith(edits);
  const header = input && (typeof input === "string" ? input : mazeHeader(input));
  const all = lesson.input ? [...files, { name: MAZE_HEADER, text: header ?? "" }] : files;
  if (!lesson.binding) return { files: all };
  const isEdited = Object.keys(edits).length > 0;
  const binding = isEdited ? followRenames(lesson.binding, filesWith({}), files) : lesson.binding;
  return { files: all, binding: { kind: "maze", data: binding } };
}
