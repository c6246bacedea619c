// A preview is the students' copy as a project of its own. It is never stored, so that an answer
// which the teacher tries there cannot be taken for the starting code later.
const PREFIX = "preview-";

export const previewKeyOf = (key: string): string => PREFIX + key;

/** The key of the teacher's copy, if this is its preview. */
export const previewed = (key: string): string | null =>
  key.startsWith(PREFIX) ? key.slice(PREFIX.length) : null;
