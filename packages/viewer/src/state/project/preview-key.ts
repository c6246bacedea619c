// A preview is the students' copy as a project of its own. It is never stored, so that an answer
// which the teacher tries there cannot be taken for the starting code later. A student's
// work that is opened from the marks is a preview too.
import { newId } from "@mazestep/project";

/** Each is new, so that nothing of one preview is remembered in the next. */
export const previewKeyOf = (key: string): string => `preview-${newId()}-${key}`;

/** The key of the teacher's copy, if this is its preview. */
export const previewed = (key: string): string | null =>
  /^preview-\w+-(.*)$/.exec(key)?.[1] ?? null;
