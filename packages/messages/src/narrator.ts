import type { MazeScene, Verdict } from "@mazestep/scene";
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
  const teller = {
    say: narration,
    finding,
    link,
    verdict: ({ verdict, answer }: MazeScene): string =>
      tellVerdict(verdicts, verdict, answer.list?.variable),
  };
  return {
    story: (story, setting) => inOneLine(language, tellStory(teller, story, setting)),
    verdict: (verdict, answerName) => tellVerdict(verdicts, verdict, answerName),
  };
}
