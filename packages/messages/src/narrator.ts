import type { Verdict } from "@mazestep/scene";
import type { Story } from "@mazestep/workbench";
import type { Explainer } from "./explainer";
import type { Language } from "./language";
import * as narrationEn from "./narration/en";
import { tellStory, type Setting } from "./narration/tell";
import * as narrationZh from "./narration/zh";
import { inOneLine, phrasebook, type Sentence } from "./sentence";
import * as verdictsEn from "./verdicts/en";
import { tellVerdict } from "./verdicts/tell";
import * as verdictsZh from "./verdicts/zh";

export const TABLES = {
  en: { ...narrationEn, ...verdictsEn },
  zh: { ...narrationZh, ...verdictsZh },
};

/** Says what a step did, and how a search stands. */
export interface Narrator {
  story(story: Story, setting: Setting): Sentence;
  /** `answerName` is the variable that holds the route. */
  verdict(verdict: Verdict, answerName?: string): string;
}

export function createNarrator(language: Language, { finding, link }: Explainer): Narrator {
  const narration = phrasebook(language, TABLES[language].narration);
  const verdicts = phrasebook(language, TABLES[language].verdicts);
  const verdict: Narrator["verdict"] = (each, answerName) =>
    tellVerdict(verdicts, each, answerName);
  const teller = { say: narration, finding, link, verdict };
  return {
    story: (story, setting) => inOneLine(language, tellStory(teller, story, setting)),
    verdict,
  };
}
