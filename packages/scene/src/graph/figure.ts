import type { Figure, FigureProposal } from "../contract/figure";
import { Rank } from "../study/rank";
import { OpenGraph } from "./drawing";
import { graphOf, MAX_VERTICES } from "./find";
import type { GraphScene } from "./types";

export const graph: Figure<GraphScene> = {
  kind: "graph",
  fits: (study, variable) => graphOf(study, variable) !== null,

  *propose(study) {
    const proposals: FigureProposal[] = [];
    for (const variable of study.uses.keys()) {
      const found = graphOf(study, variable);
      // Its edges may be linked lists, which it then leads.
      if (found?.isWalked && found.end - found.first <= MAX_VERTICES)
        proposals.push({ variables: [variable], rank: Rank.followed + 0.6 });
      yield;
    }
    return proposals;
  },

  open(study, [variable]) {
    const found = graphOf(study, variable);
    if (!found) throw new Error(`${variable.name} is no graph`);
    return new OpenGraph(study, found);
  },
};
