import type { Position, Run } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";

/** Where a journey leads, or the step `limit` if that comes first. */
export function* heldAt(run: Run, limit: number, journey: Work<Position>): Work<Position> {
  const target = yield* journey;
  return run.stepAt(target) < limit ? target : run.positionOf(limit);
}
