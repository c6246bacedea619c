import type { Project } from "../run/project";

/** A program with Chinese in it was most likely written for a console that draws ■ as two spaces. */
export const hasWideSymbols = (project: Project): boolean =>
  project.hasWideSymbols ?? project.files.some(({ text }) => /\p{Script=Han}/u.test(text));
