import type { Assumption, MazeProblem } from "@mazestep/core";
import type { Finding, Site } from "@mazestep/debugger";
import type { Verdict } from "@mazestep/scene";
import type { Story } from "@mazestep/workbench";
import { linkTo, tellFinding } from "./findings/tell";
import type { Language } from "./language";
import { tellStory, type Setting } from "./narration/tell";
import { asText, inOneLine, phrasebook, type Part, type Sentence } from "./sentence";
import type * as en from "./sentences/en";
import type * as zh from "./sentences/zh";
import { tellVerdict } from "./verdicts/tell";

/** Puts the engine's data into the words of one language. */
export interface Voice {
  /** What a step did. */
  story(story: Story, setting: Setting): Sentence;
  /** How a search stands. `answerName` is the variable that holds the route. */
  verdict(verdict: Verdict, answerName?: string): string;
  finding(finding: Finding): Sentence;
  link(at: Site): Part;
  mazeProblem(problem: MazeProblem): string;
  mazeAssumption(assumption: Assumption): string;
}

export function voiceFrom(language: Language, tables: typeof en | typeof zh): Voice {
  const narration = phrasebook(tables.narration);
  const verdicts = phrasebook(tables.verdicts);
  const problems = phrasebook(tables.problems);
  const findings = phrasebook(tables.findings);
  const mazeProblems = phrasebook(tables.mazeProblems);
  const mazeAssumptions = phrasebook(tables.mazeAssumptions);
  const voice: Voice = {
    story: (story, setting) =>
      inOneLine(language, tellStory({ ...voice, say: narration }, story, setting)),
    verdict: (verdict, answerName) => tellVerdict(verdicts, verdict, answerName),
    finding: (finding) =>
      "problem" in finding
        ? [
            ...problems(finding.problem, finding.details),
            ...(finding.isRefusedByGpp ? findings("refused-by-gpp") : []),
          ]
        : tellFinding(findings, finding),
    link: (at) => linkTo(findings, { at }, at),
    mazeProblem: (problem) => asText(mazeProblems(problem.kind, problem)),
    mazeAssumption: (assumption) => asText(mazeAssumptions(assumption.kind, assumption)),
  };
  return voice;
}

const SENTENCES = { en: () => import("./sentences/en"), zh: () => import("./sentences/zh") };

/** Fetches only this language. */
export async function loadVoice(language: Language): Promise<Voice> {
  return voiceFrom(language, await SENTENCES[language]());
}
