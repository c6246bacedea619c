import { createExplainer, type Explainer } from "./explainer";
import type { Language } from "./language";
import { createNarrator, type Narrator } from "./narrator";

/** Puts the engine's data into the words of one language. */
export type Voice = Explainer & Narrator;

export function createVoice(language: Language): Voice {
  const explainer = createExplainer(language);
  return { ...explainer, ...createNarrator(language, explainer) };
}
