import type { Survey } from "../source/survey";
import { address } from "./address";
import { brackets } from "./brackets";
import { branching } from "./branching";
import { chainedComparison } from "./chained-comparison";
import type { Change, Clues, Proposer } from "./change";
import { comparison } from "./comparison";
import { conversion } from "./conversion";
import { direction } from "./direction";
import { droppedResult } from "./dropped-result";
import { earlyAnswer } from "./early-answer";
import { fractions } from "./fractions";
import { goesOn } from "./goes-on";
import { hiddenVariable } from "./hidden-variable";
import { leftovers } from "./leftovers";
import { logic } from "./logic";
import { lostValue } from "./lost-value";
import { inMacros } from "./macros";
import { misplaced } from "./misplaced";
import { missingBaseCase } from "./missing-base-case";
import { missingCondition } from "./missing-condition";
import { missingReturn } from "./missing-return";
import { missingStatement } from "./missing-statement";
import { missingTerm } from "./missing-term";
import { missingUpdate } from "./missing-update";
import { narrowType } from "./narrow-type";
import { notReset } from "./not-reset";
import { offByOne } from "./off-by-one";
import { operator } from "./operator";
import { overwrites } from "./overwrites";
import { ownMark } from "./own-mark";
import { passedByValue } from "./passed-by-value";
import { reading } from "./reading";
import { returnedValue } from "./returned-value";
import { savedPointer } from "./saved-pointer";
import { stale } from "./stale";
import { startValue } from "./start-value";
import { stray } from "./stray";
import { strings } from "./strings";
import { swapped } from "./swapped";
import { rewordings, separator } from "./text";
import { tooSmall } from "./too-small";
import { undo } from "./undo";
import { wrongConstant } from "./wrong-constant";
import { wrongFunction } from "./wrong-function";
import { wrongVariable } from "./wrong-variable";

/** Of two changes that are as likely, the one from higher up wins. Recursion's own come first. */
export const PROPOSERS: readonly Proposer[] = [
  savedPointer,
  passedByValue,
  undo,
  droppedResult,
  missingReturn,
  goesOn,
  ownMark,
  returnedValue,
  missingBaseCase,
  earlyAnswer,
  logic,
  missingCondition,
  comparison,
  chainedComparison,
  startValue,
  notReset,
  offByOne,
  operator,
  brackets,
  overwrites,
  wrongVariable,
  wrongFunction,
  wrongConstant,
  swapped,
  hiddenVariable,
  missingUpdate,
  lostValue,
  misplaced,
  stray,
  branching,
  address,
  fractions,
  narrowType,
  tooSmall,
  strings,
  reading,
  direction,
  leftovers,
  stale,
  missingTerm,
  missingStatement,
  conversion,
  separator,
];

/** Those that belong to no one piece. */
export const WHOLE_PROPOSERS: readonly ((survey: Survey, clues: Clues) => Iterable<Change>)[] = [
  rewordings,
  inMacros,
];
