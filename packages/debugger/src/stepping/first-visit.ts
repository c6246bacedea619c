import type { Work } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { pointsOn, type Line } from "./line-points";

/** The first step that runs code on any of these lines. */
export function* firstVisit(run: Run, lines: readonly Line[]): Work<number | null> {
  const { recording } = run;
  const points = lines.flatMap((line) =>
    pointsOn(recording.program, line).map(({ point }) => point),
  );
  return points.length > 0 ? yield* run.nearest([recording.track({ points })], 0, 1) : null;
}
