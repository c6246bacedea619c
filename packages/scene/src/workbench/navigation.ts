import { stepOut, stepOver, type Direction, type Work } from "@mazestep/recorder";
import { continueFrom, type Stops } from "../inspect/stops";
import { comparePositions, END, OPENING, type Position } from "../position";
import type { Run, Unit } from "../run/run";

export type Command =
  | { readonly kind: "start" | "end" }
  | { readonly kind: "step"; readonly direction: Direction; readonly count?: number }
  | { readonly kind: "over" | "out"; readonly direction: Direction }
  /** To the nearest stop of the first run, or else to its end or its first step. */
  | { readonly kind: "continue"; readonly direction: Direction; readonly stops: Stops }
  /** To a point on the timeline's axis. */
  | { readonly kind: "scrub"; readonly to: number }
  | { readonly kind: "seek"; readonly run: number; readonly step: number }
  | { readonly kind: "return"; readonly position: Position };

/** The job that finds where a command leads. */
export function* navigate(
  runs: readonly Run[],
  from: Position,
  unit: Unit,
  command: Command,
): Work<Position> {
  const [lead] = runs;
  switch (command.kind) {
    case "start":
      return OPENING;
    case "end":
      return END;
    case "return":
      return command.position;
    case "continue":
      return yield* continueFrom(lead, from, command.direction, command.stops);
    case "scrub":
      return runs.some((run) => run.search)
        ? { ...OPENING, move: command.to }
        : lead.positionOf(Math.max(1, command.to));
    case "seek":
      return runs[command.run].positionOf(command.step);
    case "step": {
      let position = from;
      for (let i = 0; i < (command.count ?? 1); i++)
        position = yield* neighbour(runs, position, unit, command.direction);
      return position;
    }
    case "over":
    case "out": {
      const jump = command.kind === "over" ? stepOver : stepOut;
      const start = lead.stepAt(from);
      let step = yield* jump(lead.recording, start, command.direction);
      if (step === lead.recording.length && !lead.recording.ending) {
        yield* lead.recordToEnd();
        step = yield* jump(lead.recording, start, command.direction);
      }
      return lead.positionOf(step);
    }
  }
}

/** The nearest stop of any run, so that side by side neither skips one of its own. */
function* neighbour(
  runs: readonly Run[],
  from: Position,
  unit: Unit,
  direction: Direction,
): Work<Position> {
  const stops: Position[] = [];
  for (const run of runs) {
    const here = run.stepAt(from);
    // A run that is held short of the position has a stop of its own there, on the way back.
    const isHeld =
      runs.length > 1 &&
      direction < 0 &&
      here < run.recording.length &&
      comparePositions(run.positionOf(here), from) < 0;
    const step = yield* run.neighbour(isHeld ? here + 1 : here, unit, direction);
    if (step === null) continue;
    const isEnd =
      step === run.recording.length &&
      run.recording.ending &&
      (unit !== "line" || runs.length === 1);
    stops.push(isEnd ? END : run.positionOf(step));
  }
  return stops.sort((a, b) => direction * comparePositions(a, b))[0] ?? from;
}
