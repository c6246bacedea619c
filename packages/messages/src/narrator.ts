import type { Verdict } from "@mazestep/scene";
import type { Story } from "@mazestep/workbench";
import type { Explainer } from "./explainer";
import type { Language } from "./language";
import { tellStory, type Setting } from "./narration/tell";
import { inOneLine, phrasebook, type Sentence } from "./sentence";
import { tellVerdict } from "./verdicts/tell";
import type { Sentences } from "./sentences/sentences";

/** Says what a step did, and how a search stands. */
export interface Narrator {
  story(story: Story, setting: Setting): Sentence;
  /** `answerName` is the variable that holds the route. */
  verdict(verdict: Verdict, answerName?: string): string;
}

export function createNarrator(
  language: Language,
  tables: Sentences,
  { finding, link }: Explainer,
): Narrator {
  const narration = phrasebook(tables.narration);
  const verdicts = phrasebook(tables.verdicts);
  const verdict: Narrator["verdict"] = (each, answerName) =>
    tellVerdict(verdicts, each, answerName);
  const teller = { say: narration, finding, link, verdict };
  return {
    story: (story, setting) => inOneLine(language, tellStory(teller, story, setting)),
    verdict,
  };
}
