import type { Work } from "@mazestep/recorder";
import { linksOf } from "../../shapes/names";
import { rolesOf } from "../../shapes/roles";
import { levelsOf } from "../../shapes/rows";
import { declaredType } from "../../shapes/scope";
import { isParameter, type Variable } from "../../shapes/variables";
import { elementType } from "../../shapes/ways";
import type { Study, Use } from "../../study/facts";
import { isRewritten, Rank, rankOf } from "../../study/rank";
import { habitsOf, type Habits } from "./habits";
import { aliasesOf } from "./aliases";
import { roleOf } from "./stacking";

export interface Ranked {
  readonly habits: Habits;
  readonly rank: number;
}

/** Only the most used sequences are studied closely. */
const MAX_STUDIED = 10;

const touchesOf = ({ accesses, sweeps, resizes }: Use): Use["sweeps"] => [
  ...accesses,
  ...sweeps,
  ...resizes,
];

const isReworked = ({ accesses, resizes }: Use): boolean =>
  isRewritten(accesses) || resizes.some(({ by }) => by === -1);

/**
 * Whether a variable has elements of its own. A parameter or a pointer that only leads to another's
 * does not, and the members of a linked node are drawn with the node.
 */
export function isSequence({ uses }: Study, variable: Variable): boolean {
  const { type, root } = variable;
  const whole = declaredType(root);
  const isInNode =
    linksOf(whole).length > 0 || linksOf({ kind: "pointer", target: whole }).length > 0;
  const isOwn = uses.has(variable) || (type.kind !== "pointer" && !isParameter(variable));
  return levelsOf(type) > 0 && isOwn && !isInNode;
}

/** The sequences that are worth a picture, best first. */
export function* rankedSequences(study: Study): Work<Ranked[]> {
  const uses = [...study.uses.values()];
  const hasOther =
    uses.some(({ variable, accesses }) => levelsOf(variable.type) === 2 && accesses.length > 0) ||
    (study.nodeAccesses.length > 0 && study.variables.some(({ type }) => linksOf(type).length > 0));
  const { subscripted } = rolesOf(study.recording.program);
  // A pointer to a base class leads to one larger object, and not to several.
  const isOneObject = (variable: Variable): boolean =>
    variable.type.kind === "pointer" &&
    variable.type.target.kind === "struct" &&
    !subscripted.has(variable);
  const mayLead = ({ type }: Variable): boolean =>
    levelsOf(type) === 1 &&
    !["set", "map"].includes(roleOf(type) ?? "") &&
    !(hasOther && elementType(type)?.kind === "pointer");
  const candidates = uses
    .filter(
      ({ variable }) => mayLead(variable) && !isOneObject(variable) && isSequence(study, variable),
    )
    .map((use) => ({ use, rank: rankOf(study, touchesOf(use), isReworked(use)) }))
    .filter(({ rank }) => rank > Rank.none)
    .sort((a, b) => b.rank - a.rank || b.use.accesses.length - a.use.accesses.length);
  const ranked: Ranked[] = [];
  for (const { use, rank } of candidates.slice(0, MAX_STUDIED)) {
    yield;
    const habits = habitsOf(study, use.variable);
    const isAliased = aliasesOf(study).some(({ of, isKeeper }) => isKeeper && of === use.variable);
    // Beside a grid or nodes, a list that is only looked up holds directions, or what to insert.
    const isLookUp = hasOther && rank < Rank.changed && !habits.range && !isReworked(use);
    if (habits.extent >= 2 && (isAliased || (isWorkedOn(habits) && !isLookUp)))
      ranked.push({ habits, rank: (isAliased ? Rank.aliased : rank) + meritOf(study, habits) });
  }
  return ranked.sort((a, b) => b.rank - a.rank);
}

/** Text that is only copied whole or printed is a name or a message. */
const isWorkedOn = ({ use, isAnswer, range }: Habits): boolean =>
  isAnswer ||
  range !== null ||
  use.resizes.some(({ by }) => by === -1) ||
  use.accesses.some(({ isPrinting }) => !isPrinting);

/** Under 0.5, which is what a grid adds. The data comes before its scratch space and its flags. */
function meritOf(study: Study, habits: Habits): number {
  const { variable, use, filling, range, counting, isBacktracked, isAnswer } = habits;
  const { accesses } = use;
  const isPath = filling || (isBacktracked && use.resizes.length > 0) || counting?.pops.length;
  const isScratch = variable.code !== null && variable.code !== study.recording.program.main;
  const merits = [
    isPath ? 0.2 : 0,
    range ? 0.08 : 0,
    isAnswer ? 0 : 0.06,
    isScratch && !isParameter(variable) ? 0 : 0.04,
    accesses.some(({ isPrinting }) => isPrinting) ? 0.04 : 0,
    accesses.some(({ call }) => !call.isInRecursion) ? 0.02 : 0,
    0.01 * (1 - 1 / (1 + accesses.length)),
  ];
  return merits.reduce((sum, merit) => sum + merit);
}
