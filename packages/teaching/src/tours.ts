import type { Position, Run } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { AnyForms, Depiction } from "@mazestep/scene";

/** Something that may happen in a run, and that a tour can stop at. */
export type Occurrence = AnyForms["occurrence"];

/** The step at which it first happens. Null if it never does. */
export function* findOccurrence(
  { picture }: Depiction,
  occurrence: Occurrence,
): Work<number | null> {
  return picture?.lessons ? yield* picture.lessons.find(occurrence) : null;
}

/** Where a journey leads, or the step `limit` if that comes first. */
export function* heldAt(run: Run, limit: number, journey: Work<Position>): Work<Position> {
  const target = yield* journey;
  return run.stepAt(target) < limit ? target : run.positionOf(limit);
}
