// Finds the visits of a run to its guards, and what they decided there.
import {
  contains,
  intervalOf,
  type Deed,
  type Direction,
  type Probe,
  type StepPoint,
  type Work,
} from "@mazestep/recorder";
import type { Run } from "../run/run";
import { sourceAt } from "../story/source";
import type { Reason } from "./cause";
import type { Guard } from "./flow";
import { inputsOf } from "./inputs";
import { minor, type Way, type When } from "./query";
import { callsOut, Statement } from "./statement";

/** The steps from `first` to `last`, in that order, which may be backwards. */
export interface StepRange {
  readonly first: number;
  readonly last: number;
}

export interface BranchTaken {
  readonly statement: Statement;
  readonly deed: Deed;
  readonly lets: boolean;
}

/** Calls `take` with each step that comes to one of the points, until it gives false. */
export function* visit(
  { recording }: Run,
  points: StepPoint[],
  { first, last }: StepRange,
  take: (step: number) => Work<boolean>,
  entered?: number,
): Work<void> {
  if (points.length === 0) return;
  const direction: Direction = first <= last ? 1 : -1;
  const [from, to] = [Math.min(first, last), Math.max(first, last)];
  const measure: Probe["measure"] = ({ top }) =>
    entered === undefined || top?.entered === entered ? 0 : null;
  for (let interval = intervalOf(first); (intervalOf(last) - interval) * direction >= 0;) {
    const { steps } = yield* recording.replaying(interval, { points, from, to, measure });
    for (const step of direction > 0 ? steps : steps.reverse()) if (!(yield* take(step))) return;
    if (interval === intervalOf(last)) return;
    const next = (yield* recording.surveyed()).nearest(points, interval + direction, direction);
    if (next === null) return;
    interval = next;
    yield;
  }
}

export function* nearestVisit(
  run: Run,
  points: StepPoint[],
  stretch: StepRange,
): Work<number | null> {
  const found: number[] = [];
  yield* visit(run, points, stretch, function* (step) {
    yield void found.push(step);
    return false;
  });
  return found.at(0) ?? null;
}

/** What the last of these guards decided in a step. Null if the test goes on into a call. */
export function* decisionIn(
  run: Run,
  { step, index }: When,
  guards: readonly Guard[],
): Work<BranchTaken | null> {
  const statement = yield* Statement.of(run, step);
  yield;
  const deeds = statement.deeds.filter((each) => each.step === step && each.index < index);
  for (const deed of deeds.reverse()) {
    const guard = guards.find(({ branch }) => branch === deed.instruction);
    if (callsOut(deed)) return null;
    if (!guard) continue;
    const hasJumped = (deed.values.get(guard.branch.condition) !== 0n) === guard.branch.when;
    return { statement, deed, lets: hasJumped === guard.letsByJumping };
  }
  return null;
}

/** The part of a test that decided it comes first. */
export function readBy({ statement, deed }: BranchTaken): Way[] {
  const earlier = statement.before(deed).filter((each) => each.instruction?.kind === "branch");
  const others = earlier.flatMap((each) => inputsOf(statement, each));
  return [...inputsOf(statement, deed), ...others.map(minor)];
}

/** The comparison that decided, with its result. Null where the source has none, as in a `switch`. */
export function verdictOf({
  statement,
  deed,
}: BranchTaken): Pick<Reason, "other" | "value"> | null {
  const condition = deed.instruction?.kind === "branch" ? deed.instruction.condition : null;
  if (condition?.kind !== "compare" || !contains(statement.at, condition.at)) return null;
  const other = sourceAt(statement.run, condition.at);
  const isWritten = condition.isImplicit
    ? !/^for\b/.test(statement.code)
    : other.includes(condition.operator);
  return isWritten ? { other, value: String(deed.values.get(condition) !== 0n) } : null;
}

export const pointsOf = (guards: readonly Guard[]): StepPoint[] => [
  ...new Set(guards.map(({ point }) => point)),
];
