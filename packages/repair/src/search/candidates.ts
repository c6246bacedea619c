import type { Piece } from "@mazestep/compiler";
import type { Work } from "@mazestep/recorder";
import type { Change, Clues } from "../changes/change";
import { PROPOSERS, WHOLE_PROPOSERS } from "../changes/list";
import { overlap, type Edit } from "../source/edits";
import { functionOf, loopsAround, statementOf } from "../source/pieces";
import type { Survey } from "../source/survey";
import type { Budget } from "./budget";
import type { Evidence } from "./evidence";

/** A change with its place in the queue. The lowest `rank` is tried first. */
export interface Candidate extends Change {
  readonly rank: number;
  /** What it was proposed for. Null for the program as a whole. */
  readonly piece: Piece | null;
}

/** More than any budget lets us try. */
const MAX_CANDIDATES = 30_000;
/** A mistake that is made at several places is a little less likely than the same at one. */
const REPEATED = 0.7;
/** In a larger group, the pairs are too many to try. */
const MAX_PAIRED = 6;

/** Every change that is worth trying, likeliest first, and whether that is all of them. */
export function* candidatesFor(
  survey: Survey,
  clues: Clues,
  innocenceOf: (piece: Piece) => number | null,
  evidence: Evidence,
  budget: Budget,
): Work<{ candidates: Candidate[]; isWhole: boolean }> {
  const singles: Candidate[] = [];
  const add = (changes: Iterable<Change>, piece: Piece | null, innocence: number): void => {
    const known = singles.length;
    for (const each of changes)
      if (
        each.edits.some(({ old, text }) => old !== text) &&
        !overlap(each.edits) &&
        evidence.couldConfirm(each, piece)
      )
        singles.push({ ...each, rank: each.doubt + innocence, piece });
    if (singles.length > known) budget.proposed(singles.length - known);
  };
  for (const propose of WHOLE_PROPOSERS) yield add(propose(survey, clues), null, 0.5);
  const suspects = survey.pieces
    .flatMap((piece) => {
      const innocence = innocenceOf(piece);
      return innocence === null ? [] : { piece, innocence };
    })
    .sort((a, b) => a.innocence - b.innocence);
  for (const { piece, innocence } of suspects) {
    if (singles.length > MAX_CANDIDATES) break;
    for (const propose of PROPOSERS) add(propose(piece, survey, clues), piece, innocence);
    yield;
  }
  const all = [...singles, ...repeated(singles)].sort((a, b) => a.rank - b.rank);
  yield;
  const seen = new Set<string>();
  const isNew = ({ edits }: Candidate): boolean =>
    seen.size < seen.add(edits.map(keyOf).sort().join()).size;
  return { candidates: all.filter(isNew), isWhole: singles.length <= MAX_CANDIDATES };
}

const keyOf = ({ file, start, end, text }: Edit): string => [file, start, end, text].join();

/** Students repeat a mistake: in one statement, in one function, in the same words, or everywhere. */
function* repeated(singles: readonly Candidate[]): Iterable<Candidate> {
  const groups = new Map<string, Candidate[]>();
  for (const one of singles) {
    const { piece, mistake, edits, doubt } = one;
    if (!piece || doubt > 4.5) continue;
    const likeness = one.likeness ?? edits.map(({ old, text }) => `${old}→${text}`).join();
    const context = (piece.parts.length > 0 ? piece : (piece.parent ?? piece)).text.slice(0, 80);
    const scopes = [
      statementOf(piece),
      piece.parent && loopsAround(piece).at(-1),
      doubt <= 3.5 && functionOf(piece),
    ].flatMap((scope) => (scope ? `${scope.file}${scope.start}${scope.kind}` : []));
    for (const scope of [...scopes, `in ${context}`, ...(doubt <= 3 ? ["all"] : [])]) {
      const key = [mistake.kind, likeness, scope].join("\n");
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      if (group.at(-1)?.piece !== piece) group.push(one);
    }
  }
  for (const group of groups.values()) {
    if (group.length > 1) yield* together(group, REPEATED);
    if (group.length > 2 && group.length <= MAX_PAIRED && group[0].doubt <= 3.5)
      for (const [index, first] of group.entries())
        for (const second of group.slice(index + 1)) yield* together([first, second], 2 * REPEATED);
  }
}

function together(group: readonly Candidate[], more: number): Candidate[] {
  const edits = [
    ...new Map(group.flatMap((each) => each.edits).map((edit) => [keyOf(edit), edit])).values(),
  ];
  const first = group.reduce((a, b) => (b.at.start < a.at.start ? b : a));
  const rank = group.reduce((sum, each) => sum + each.rank, 0) / group.length + more;
  return overlap(edits) ? [] : [{ ...first, edits, rank }];
}
