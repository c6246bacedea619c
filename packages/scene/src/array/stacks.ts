import type { Work } from "@mazestep/recorder";
import type { Figure, FigureProposal } from "../contract/figure";
import type { Variable } from "../shapes/variables";
import type { Study } from "../study/facts";
import { Rank, rankOf } from "../study/rank";
import { aliasesOf } from "./habits/aliases";
import { isSequence } from "./habits/ranking";
import { MAX_PILES, stacksIn, type Stack } from "./habits/stacking";
import { Piles } from "./piles/piles";
import type { StacksScene } from "./types";

/** Only the most used variables are looked at. */
const MAX_STUDIED = 12;

/** One element that is taken off does not make a stack. */
const LEAST_POPS = 2;

const grows = ({ use, counting }: Stack): boolean =>
  counting !== null || use.resizes.some(({ by }) => by === 1);

const shapeOf = ({ type, code }: Variable): string =>
  [
    code?.name,
    type.kind === "array" ? type.length : type.kind === "struct" && type.record.tag,
  ].join();

/** A path that only grows and shrinks is better as a row. Stacks are those whose top is taken and used. */
function* propose(study: Study): Work<FigureProposal[]> {
  const stacks: Stack[] = [];
  const uses = [...study.uses.values()].sort((a, b) => b.accesses.length - a.accesses.length);
  for (const { variable } of uses.slice(0, MAX_STUDIED)) {
    const own = isSequence(study, variable) ? stacksIn(study, variable) : [];
    if (own.length <= MAX_PILES && own.some(grows)) stacks.push(...own);
    yield;
  }
  const drawn = stacks.filter(({ pops, isDrawnFrom }) => pops.length > 0 && isDrawnFrom);
  // Only the array shows a second name.
  const isShared = aliasesOf(study).some(
    ({ of, isKeeper }) => isKeeper && of === drawn.at(0)?.variable,
  );
  if (drawn.flatMap(({ pops }) => pops).length < LEAST_POPS || isShared) return [];
  // A stack that only receives, as the last peg may, belongs with those of its type.
  const shown = stacks.filter(
    (each) => drawn.includes(each) || shapeOf(each.variable) === shapeOf(drawn[0].variable),
  );
  const variables = study.variables.filter((each) =>
    shown.some(({ variable }) => variable === each),
  );
  const touches = drawn.flatMap(({ use }) => [...use.accesses, ...use.resizes]);
  return [{ variables, rank: rankOf(study, touches, true) + Rank.view }];
}

/** Sequences that are filled up to a count, as piles. */
export const stacks: Figure<StacksScene> = {
  kind: "stacks",
  fits: isSequence,
  propose,
  open: (study, variables) => new Piles(study, variables),
};
