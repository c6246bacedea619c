import { isStop, type Direction, type Work } from "@mazestep/recorder";
import { compareTimes, type Alignment, type SharedTime } from "../run/alignment";
import { comparePositions, END, OPENING, type Position } from "../run/position";
import type { Run, Unit } from "../run/run";
import { stepInto, stepOnce, stepOut, stepOver, type Stepper } from "./line-steps";
import { continueFrom, type Stops } from "./stops";

const STEPPERS = { into: stepInto, over: stepOver, out: stepOut };

export type Command =
  | { readonly kind: "start" | "end" }
  | { readonly kind: "step"; readonly direction: Direction; readonly count?: number }
  /** These lead to a stop of the first run, just before a line runs. */
  | { readonly kind: keyof typeof STEPPERS; readonly direction: Direction }
  /** To the nearest stop of the first run, or else to its end or its first step. */
  | { readonly kind: "continue"; readonly direction: Direction; readonly stops: Stops }
  /** To a point on the timeline's axis. */
  | { readonly kind: "scrub"; readonly to: number }
  | { readonly kind: "seek"; readonly run: number; readonly step: number }
  | { readonly kind: "return"; readonly position: Position };

/** The run that gives the timeline its axis. */
export function longestOf(runs: readonly Run[]): Run {
  return [...runs].sort(
    (a, b) => b.moveCount - a.moveCount || b.recording.length - a.recording.length,
  )[0];
}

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
    case "scrub": {
      const longest = longestOf(runs);
      return longest.beats
        ? longest.positionOfMove(command.to)
        : longest.positionOf(Math.max(1, command.to));
    }
    case "seek":
      return runs[command.run].positionOf(command.step);
    case "step": {
      let position = from;
      for (let i = 0; i < (command.count ?? 1); i++)
        position = yield* neighbour(runs, position, unit, command.direction);
      return position;
    }
    case "into":
    case "over":
    case "out":
      return yield* stepped(lead, from, STEPPERS[command.kind], command.direction);
  }
}

/** The stop that the stepper leads to. If there is none, the end of the run in that direction. */
function* stepped(
  run: Run,
  from: Position,
  stepper: Stepper,
  direction: Direction,
): Work<Position> {
  const { recording } = run;
  const start = run.instantAt(from);
  const look = (): ReturnType<Stepper> => stepper(recording, start, direction);
  const stop = yield* direction > 0 ? run.findInWhole(look) : look();
  return run.positionOf(stop ?? (direction > 0 ? recording.length : 1));
}

/** The nearest stop of either run in the time that they share. Each meeting is a stop too. */
function* alignedNeighbour(
  runs: readonly Run[],
  alignment: Alignment,
  from: Position,
  unit: Unit,
  direction: Direction,
): Work<Position> {
  const heres = runs.map((run) => run.stepAt(from));
  const times = heres.map((here, side) => alignment.timeOf(side, here));
  const stops: { side: number; step: number; time: SharedTime }[] = [];
  for (const [side, run] of runs.entries()) {
    const isHeld = direction < 0 && compareTimes(times[side], times[1 - side]) < 0;
    const start = heres[side] + Number(isHeld);
    const own =
      start > run.recording.length ? heres[side] : yield* run.neighbour(start, unit, direction);
    for (const step of [own, alignment.nearest(side, start, direction)])
      if (step !== null) stops.push({ side, step, time: alignment.timeOf(side, step) });
  }
  const [nearest] = stops.sort(
    (a, b) => direction * compareTimes(a.time, b.time) || b.side - a.side,
  );
  if (!nearest) return from;
  const position = runs[nearest.side].positionOf(nearest.step);
  return runs.every((run) => run.stepAt(position) === run.recording.length) ? END : position;
}

/** The nearest stop of any run, so that side by side neither skips one of its own. */
function* neighbour(
  runs: readonly Run[],
  from: Position,
  unit: Unit,
  direction: Direction,
): Work<Position> {
  const [lead] = runs;
  if (lead.alignment) return yield* alignedNeighbour(runs, lead.alignment, from, unit, direction);
  const isStopped = runs.length === 1 && isStop(lead.instantAt(from));
  // From a stop, Step goes to another stop, so the highlight still means "about to run".
  if (isStopped && (unit === "line" || !lead.beats))
    return yield* stepped(lead, from, stepOnce, direction);

  const stops: Position[] = [];
  for (const run of runs) {
    const here = run.stepAt(from);
    // A run with fewer tries or steps stands before the shared position. Going back, the step that
    // it stands at comes first.
    const isHeld =
      (runs.length > 1 || isStopped) &&
      direction < 0 &&
      here < run.recording.length &&
      comparePositions(run.positionOf(here), from) < 0;
    let step = yield* run.neighbour(isHeld ? here + 1 : here, unit, direction);
    // A run with fewer tries waits at its last one. Its steps after that have been passed already.
    const isPassed = (at: number): boolean => comparePositions(run.positionOf(at), from) <= 0;
    const mayRepeat = runs.length > 1 && direction > 0 && unit === "line" && run.beats;
    while (mayRepeat && step !== null && isPassed(step)) {
      step = yield* run.neighbour(step, unit, direction);
      yield;
    }
    if (step === null) continue;
    const isEnd =
      step === run.recording.length &&
      run.recording.ending &&
      (unit !== "line" || runs.length === 1);
    stops.push(isEnd ? END : run.positionOf(step));
  }
  return stops.sort((a, b) => direction * comparePositions(a, b))[0] ?? from;
}
