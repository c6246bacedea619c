import type { Assumption, MazeProblem } from "@mazestep/core";
import type { Finding, Site } from "@mazestep/debugger";
import { linkTo, tellFinding } from "./findings/tell";
import { asText, phrasebook, type Part, type Sentence } from "./sentence";
import type { Sentences } from "./sentences/sentences";

/** Says what is wrong with a program or a maze file, and where. */
export interface Explainer {
  finding(finding: Finding): Sentence;
  link(at: Site): Part;
  mazeProblem(problem: MazeProblem): string;
  mazeAssumption(assumption: Assumption): string;
}

export function createExplainer(tables: Sentences): Explainer {
  const problems = phrasebook(tables.problems);
  const findings = phrasebook(tables.findings);
  const mazeProblems = phrasebook(tables.mazeProblems);
  const mazeAssumptions = phrasebook(tables.mazeAssumptions);
  return {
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
}
