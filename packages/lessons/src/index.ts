export { EXERCISES, findLesson, LESSONS } from "./catalogue";
export type { Bilingual, Lesson, Variant } from "./lesson";
export { checkMazes, findMaze, MAZES } from "./mazes/built-in";
export { translateComments } from "./source/comments";
export { headerWithMaze, mazeInHeader } from "./source/edited-header";
export { MAZE_HEADER, mazeHeader, type Plot } from "./source/maze-header";
export { defaultInput, lessonProject, sectionsOf, type Edits } from "./source/project";
export {
  editSections,
  hunksBetween,
  sectionsBetween,
  textOf,
  type Section,
} from "./source/sections";
export { CATALOGUE, isUnedited } from "./stored";
export { PLAN } from "./plan";
export type { Side, Stop, Wording } from "./stop";
export { tourOf } from "./tours";
export type { Assignment, HintLimit, Start } from "./assignment";
