import type { Language } from "./language";
import * as en from "./sentences/en";
import * as zh from "./sentences/zh";
import { voiceFrom, type Voice } from "./voice";

/** Has both languages at hand. The page's first load uses `loadVoice`, which fetches only one. */
export function createVoice(language: Language): Voice {
  return voiceFrom(language, { en, zh }[language]);
}
