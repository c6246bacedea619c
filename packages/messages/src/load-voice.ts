import { createExplainer, type Explainer } from "./explainer";
import type { Language } from "./language";
import { createNarrator, type Narrator } from "./narrator";
import type { Sentences } from "./sentences/sentences";

/** Puts the engine's data into the words of one language. */
export type Voice = Explainer & Narrator;

export function voiceFrom(language: Language, sentences: Sentences): Voice {
  const explainer = createExplainer(sentences);
  return { ...explainer, ...createNarrator(language, sentences, explainer) };
}

const SENTENCES = { en: () => import("./sentences/en"), zh: () => import("./sentences/zh") };

export async function loadVoice(language: Language): Promise<Voice> {
  return voiceFrom(language, await SENTENCES[language]());
}
