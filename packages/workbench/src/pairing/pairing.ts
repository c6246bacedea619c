import { Alignment, matchCalls, type Meeting, type Run } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { Comparison } from "@mazestep/repair";
import { firstDifference, type Depiction } from "@mazestep/scene";
import type { Gallery } from "@mazestep/scene/gallery";
import { figureParting, matchFigures } from "./match-figures";
import { matchOutput } from "./match-output";
import { NO_MATCH, type Match, type Parting } from "./parting";

export interface Manner {
  /** The two were written apart, so that equal names say nothing. */
  readonly isApart: boolean;
  readonly comparison: Comparison;
}

export interface Pairing {
  /** What keeps the two runs together. `moves` is the count of their picture's own moves. */
  readonly basis: "moves" | "calls" | "picture" | "output";
  /** How many calls were compared, if those are all alike and the runs have more. */
  readonly callLimit: number | null;
  /** Where they first do something else, and then where that shows, in order. */
  readonly partings: readonly Parting[];
}

/** Where the other run stands when this one is at the step. */
type Across = (side: number, step: number) => number;

/** Of two at one step, the one that is listed first. */
const earliest = (partings: readonly (Parting | null)[]): Parting | undefined =>
  partings
    .flatMap((each) => each ?? [])
    .sort((a, b) => a.steps[1] - b.steps[1])
    .at(0);

/** The first finding of a kind that the other run does not have. */
function ownFinding(runs: readonly Run[], side: 0 | 1, across: Across): Parting | null {
  const known = new Set(runs[1 - side].recording.findings.map(({ kind }) => kind));
  const step = runs[side].recording.findings.find(({ kind }) => !known.has(kind))?.step;
  if (step === undefined) return null;
  const other = across(side, step);
  return { by: "finding", side, steps: side === 0 ? [step, other] : [other, step] };
}

function otherEnding(runs: readonly Run[], isOther: boolean = false): Parting | undefined {
  const endings = runs.map(({ recording }) => recording.ending);
  const [ours, theirs] = endings.map((each) =>
    each?.status === "exited" ? each.exitCode : each?.status,
  );
  const steps: Meeting = [runs[0].recording.length, runs[1].recording.length];
  return isOther || ours !== theirs ? { by: "ending", endings, steps, side: 1 } : undefined;
}

/** Two runs that keep together by their count of moves. The picture shows a difference best. */
export function* pairByMoves(
  [base, variant]: readonly Depiction[],
  { comparison }: Manner,
): Work<Pairing> {
  const runs = [base.run, variant.run];
  const across: Across = (side, step) => runs[1 - side].stepAt(runs[side].positionOf(step));
  const move = yield* firstDifference(base, variant);
  const printed = (yield* matchOutput(runs, comparison)).parting;
  const harm = earliest([ownFinding(runs, 1, across), printed]);
  let partings = [harm ?? otherEnding(runs, move !== null)];
  if (move !== null && move <= variant.run.moveCount) {
    const step = variant.run.stepAt(variant.run.positionOfMove(move));
    const later = harm && harm.steps[1] > step ? harm : undefined;
    partings = [{ by: "picture", side: 1, steps: [across(1, step), step] }, later];
  }
  return { basis: "moves", callLimit: null, partings: partings.flatMap((each) => each ?? []) };
}

/** Aligns two recorded runs by what they do: their calls, or else their pictures, and their output. */
export function* pairByMeetings(
  runs: readonly Run[],
  galleries: readonly Gallery[],
  { isApart, comparison }: Manner,
): Work<Pairing & { readonly alignment: Alignment }> {
  const calls = yield* matchCalls(runs, isApart);
  const hasCalls = calls.meetings.length > 0;
  const figures: Match = hasCalls
    ? { ...NO_MATCH, parting: yield* figureParting(runs, galleries, isApart, calls.meetings) }
    : yield* matchFigures(runs, galleries, isApart);
  const output = yield* matchOutput(runs, comparison);
  const alignedAt = (partings: readonly Parting[]): Alignment => {
    // A finding is an event of one run, so the other has nothing to wait for.
    const shared = partings.flatMap(({ by, steps }) => (by === "finding" ? [] : [[steps]]));
    return new Alignment(runs, [...shared, calls.meetings, figures.meetings, output.meetings]);
  };

  const first = earliest([
    calls.parting && { by: "calls", side: 1, ...calls.parting },
    figures.parting,
  ]);
  const draft = alignedAt(first ? [first] : []);
  const findings = ([1, 0] as const).map((side) =>
    ownFinding(runs, side, (of, step) => draft.across(of, step)),
  );
  const harm = earliest([...findings, output.parting]) ?? otherEnding(runs);
  const isFirst =
    first && (!harm || (first.steps[1] < harm.steps[1] && first.steps[0] <= harm.steps[0]));
  // A run that goes on after a finding may then print something else.
  const printed = output.parting;
  const isAfter = harm && printed && printed.steps.every((step, side) => step > harm.steps[side]);
  const partings = [isFirst && first, harm, isAfter && printed].flatMap((each) => each || []);
  const alignment = alignedAt(partings);
  return {
    basis: hasCalls ? "calls" : figures.meetings.length > 0 ? "picture" : "output",
    callLimit: calls.limit,
    partings,
    alignment,
  };
}
