import { LANGUAGES, type Language } from "@mazestep/messages";
import type { Plugin } from "vue";
import { createI18n } from "vue-i18n";

type Words = Record<Language, Record<string, string>>;

/** Each folder's `words.ts` is looked up under the folder's name: `maze.legend`. */
const WORDS = import.meta.glob<Words>("../**/words.ts", { import: "default", eager: true });

export function wordsIn(language: Language): Record<string, Record<string, string>> {
  return Object.fromEntries(
    Object.entries(WORDS).map(([path, words]) => [
      path.match(/([^/.]+)\/words/)?.[1] ?? "shell",
      words[language],
    ]),
  );
}

export function createTranslator(): Plugin {
  const messages = Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language)]));
  return createI18n({ legacy: false, locale: "en", messages });
}
