import { loadVoice, type Language, type Voice } from "@mazestep/messages";
import { shallowReactive } from "vue";
import { latePart } from "../../ui/late-parts";

const loaded = shallowReactive(new Map<Language, Voice>());

const fetcherOf = (language: Language): (() => Promise<unknown>) =>
  latePart(async () => loaded.set(language, await loadVoice(language)));

/** The first load has the sentences of one language. The page is not shown before they are here. */
export const FETCH_VOICE = { en: fetcherOf("en"), zh: fetcherOf("zh") };

/** While a language is on its way, the one that is here speaks. */
export function voiceOf(language: Language): Voice {
  return loaded.get(language) ?? [...loaded.values()][0];
}
