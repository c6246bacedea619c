import { needsCpp } from "@mazestep/compiler";
import { dataFilesAmong, type Work } from "@mazestep/recorder";
import type { Exam, Results } from "../cases/case";
import { withoutRules } from "../cases/check";
import type { Change } from "../changes/change";
import type { Hint, HintSearch } from "../hints/hint";
import { hintOf, hunksOf, lineBefore } from "../hints/hunks";
import { rewrites } from "../source/edits";
import { Budget } from "./budget";
import { checked, isConfirmed } from "./confirm";
import { Round, type PartialFix } from "./round";

/** Characters of source. Homework is far smaller, and one batch of a larger program blocks for too long. */
const MAX_SEARCHED = 200_000;

/** The share of the budget for single changes, before pairs are tried. */
const FOR_SINGLES = 0.55;
const FOR_EACH_PARTIAL_FIX = 0.08;
const MAX_PARTIAL_FIXES = 4;
/** A second look at changes that seemed endless rarely pays. */
const FOR_PATIENCE = 0.1;

/**
 * `judged` are the exam's own results. Only a wrong run is searched for, but a hint must also keep
 * the rules. `onProgress` is told the share of the budget that is spent.
 */
export function* findHint(
  exam: Exam,
  judged: Results,
  onProgress?: (share: number) => void,
): Work<HintSearch> {
  const results = withoutRules(judged);
  const { cases } = results;
  const { files } = exam.project;
  if (cases.every(({ verdict }) => verdict === "right")) return { outcome: "not-needed" };
  if (cases[0].verdict === "compile-error") return { outcome: "compile-error" };
  const data = dataFilesAmong(files);
  const size = files.reduce((sum, file) => sum + (data.includes(file) ? 0 : file.text.length), 0);
  const budget = new Budget(needsCpp(files, exam.project), onProgress);
  const round = size <= MAX_SEARCHED ? yield* Round.open(exam, results, budget, true) : null;
  if (!round) return { outcome: "gave-up", tried: 0 };

  let triedInPairs = 0;
  const found = (changed: Exam, change: Change, second?: Hint["second"]): HintSearch => {
    const hint = hintOf(files, changed.project.files, change.mistake, change.at);
    return {
      outcome: "found",
      hint: second ? { ...hint, second } : hint,
      tried: round.tried + triedInPairs,
    };
  };
  const single = yield* round.search(FOR_SINGLES);
  if (single) return found(round.changedBy(single), single);

  for (const { change } of bestOf(round.partialFixes)) {
    const changed = round.changedBy(change);
    const until = budget.share + FOR_EACH_PARTIAL_FIX;
    const after = withoutRules(yield* checked(changed, budget));
    const next = yield* Round.open(changed, after, budget, false);
    const other = next && (yield* next.search(until));
    triedInPairs += next?.tried ?? 0;
    if (!other || !(yield* isConfirmed(next.changedBy(other), results, budget))) continue;
    if (rewrites(other.edits, change.edits)) return found(next.changedBy(other), change);
    const { file } = other.at;
    const line = lineBefore(hunksOf(files, changed.project.files), other.at);
    return found(next.changedBy(other), change, { mistake: other.mistake, file, line });
  }

  let late = yield* round.search(1);
  const isOver = round.isOver && round.isWhole;
  round.bePatient();
  late ??= yield* round.search(Math.min(1, budget.share + FOR_PATIENCE));
  if (late) return found(round.changedBy(late), late);
  return { outcome: isOver ? "none" : "gave-up", tried: round.tried + triedInPairs };
}

/** Those that help most and are likeliest, and no two on one line. */
function bestOf(partialFixes: readonly PartialFix[]): PartialFix[] {
  const merit = ({ change, gain }: PartialFix): number => Math.min(gain, 2) - change.rank;
  const sorted = [...partialFixes].sort((a, b) => merit(b) - merit(a));
  const isFirstThere = ({ change }: PartialFix, index: number): boolean =>
    sorted.findIndex(
      (other) =>
        other.change.at.line === change.at.line &&
        other.change.mistake.kind === change.mistake.kind,
    ) === index;
  return sorted
    .slice(0, 10 * MAX_PARTIAL_FIXES)
    .filter(isFirstThere)
    .slice(0, MAX_PARTIAL_FIXES);
}
