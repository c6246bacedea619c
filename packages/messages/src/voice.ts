import type { Assumption, MazeProblem } from "@mazestep/core";
import type { Finding, Scene, Story, Verdict } from "@mazestep/scene";
import * as compilerEn from "./compiler/en";
import * as compilerZh from "./compiler/zh";
import * as findingsEn from "./findings/en";
import { linkTo, tellFinding } from "./findings/tell";
import * as findingsZh from "./findings/zh";
import type { Language } from "./language";
import * as mazesEn from "./mazes/en";
import * as mazesZh from "./mazes/zh";
import * as narrationEn from "./narration/en";
import { tellStory, type Setting } from "./narration/tell";
import * as narrationZh from "./narration/zh";
import { asText, phrasebook, type Sentence } from "./sentence";
import * as verdictsEn from "./verdicts/en";
import { tellVerdict } from "./verdicts/tell";
import * as verdictsZh from "./verdicts/zh";

export const TABLES = {
  en: { ...compilerEn, ...findingsEn, ...mazesEn, ...narrationEn, ...verdictsEn },
  zh: { ...compilerZh, ...findingsZh, ...mazesZh, ...narrationZh, ...verdictsZh },
};

/** Puts the engine's data into the words of one language. */
export interface Voice {
  finding(finding: Finding): Sentence;
  story(story: Story, setting: Setting): Sentence;
  /** `answerName` is the variable that holds the route. */
  verdict(verdict: Verdict, answerName?: string): string;
  mazeProblem(problem: MazeProblem): string;
  mazeAssumption(assumption: Assumption): string;
}

export function createVoice(language: Language): Voice {
  const tables = TABLES[language];
  const problems = phrasebook(language, tables.problems);
  const findings = phrasebook(language, tables.findings);
  const narration = phrasebook(language, tables.narration);
  const verdicts = phrasebook(language, tables.verdicts);
  const mazeProblems = phrasebook(language, tables.mazeProblems);
  const mazeAssumptions = phrasebook(language, tables.mazeAssumptions);
  const gap: Sentence = language === "zh" ? [] : [{ style: "plain", text: " " }];

  const voice: Voice = {
    finding: (finding) =>
      "problem" in finding
        ? problems(finding.problem, finding.details)
        : tellFinding(findings, finding),
    story(story, setting) {
      const teller = {
        say: narration,
        finding: voice.finding,
        verdict: ({ verdict, answer }: Scene) => voice.verdict(verdict, answer.list?.variable),
        link: (at: Finding["at"]) => linkTo(findings, { at }, at),
      };
      return tellStory(teller, story, setting).flatMap((sentence, i) =>
        i > 0 ? [...gap, ...sentence] : sentence,
      );
    },
    verdict: (verdict, answerName) => tellVerdict(verdicts, verdict, answerName),
    mazeProblem: (problem) => asText(mazeProblems(problem.kind, problem)),
    mazeAssumption: (assumption) => asText(mazeAssumptions(assumption.kind, assumption)),
  };
  return voice;
}
