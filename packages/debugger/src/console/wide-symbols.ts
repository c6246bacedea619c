import type { Runnable } from "../run/runnable";

const CHINESE_ENCODING = /^(?:gb|big5)/i;

/** A Chinese program was most likely written for a console that draws ■ as two spaces. */
export const hasWideSymbols = (project: Runnable): boolean =>
  project.hasWideSymbols ??
  (CHINESE_ENCODING.test(project.encoding ?? "") ||
    project.files.some(({ text }) => /\p{Script=Han}/u.test(text)));
