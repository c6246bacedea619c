export {
  EXERCISES,
  findLesson,
  FURTHER_HEADINGS,
  isUnloaded,
  LESSONS,
  loadLessons,
} from "./catalogue";
export type { Homework, Lesson, Variant } from "./lesson";
export { checkMazes, findMaze, mazeName, MAZES } from "./mazes/built-in";
export { translateComments } from "./source/comments";
export { headerWithMaze, mazeInHeader } from "./source/edited-header";
export { MAZE_HEADER, mazeHeader, type Plot } from "./source/maze-header";
export { defaultInput, lessonProject, sectionsOf, type Edits } from "./source/project";
export { editSections, sectionsBetween, textOf, type Section } from "./source/sections";
export { hunksBetween, type Hunk } from "./source/hunks";
export { CATALOGUE, isUnedited } from "./stored";
export { PLAN } from "./plan";
export type { Side, Stop } from "./stop";
export type { Bilingual, Wording } from "./wording";
export type { Assignment, HintLimit, Start } from "./assignment";
