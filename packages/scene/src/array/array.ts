import type { Work } from "@mazestep/recorder";
import type { Figure, FigureProposal } from "../contract/figure";
import type { Study } from "../study/facts";
import { Rank } from "../study/rank";
import { aliasesOf } from "./habits/aliases";
import { isSequence, rankedSequences } from "./habits/ranking";
import { StripReader } from "./strips/strip-reader";
import type { ArrayScene } from "./types";

/** More strips than this do not fit in a pane. */
const MAX_STRIPS = 4;

function* propose(study: Study): Work<FigureProposal[]> {
  const [lead, ...others] = yield* rankedSequences(study);
  if (!lead) return [];
  const { variable } = lead.habits;
  const least = Math.min(Math.floor(lead.rank), Rank.read) - Number(study.recursive.size === 0);
  const companions = others
    .filter(({ rank }) => rank >= least)
    .map(({ habits }) => habits.variable);
  // Where two names share a block, nothing else should draw the eye.
  const names = aliasesOf(study).flatMap(({ of, pointer }) => (of === variable ? [pointer] : []));
  const beside =
    lead.rank >= Rank.aliased
      ? names.filter((pointer) => study.uses.has(pointer))
      : study.variables.filter((each) => companions.slice(0, MAX_STRIPS - 1).includes(each));
  return [{ variables: [variable, ...beside], rank: lead.rank }];
}

/** Sequences, with what indexes them, and the part that each call in progress works on. */
export const array: Figure<ArrayScene> = {
  kind: "array",
  fits: isSequence,
  propose,
  open(study, variables) {
    const strips = new StripReader(study, variables.slice(0, MAX_STRIPS));
    return {
      sceneAt: (sight) => ({ kind: "array", ...strips.sceneAt(sight) }),
      placeOf: (step, part) => strips.placeOf(step, part),
      thumbnailOf: (reader) => strips.thumbnailOf(reader),
    };
  },
};
