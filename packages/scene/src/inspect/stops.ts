import { compileWatch, intervalOf } from "@mazestep/recorder";
import type {
  CompileFinding,
  Direction,
  FunctionCode,
  Probe,
  StepPoint,
  Track,
  Work,
} from "@mazestep/recorder";
import { END, type Position } from "../position";
import type { Run } from "../run/run";
import { locate, writesTo } from "./history/subjects";
import type { Breakpoint, Marks, Subject } from "./marks";
import { holds } from "./values/evaluate";

export type Stops = Pick<Marks, "breakpoints" | "guarded">;

export type Line = Pick<Breakpoint, "file" | "line">;

/** Whether a breakpoint can stop the run. One with a mistake in its condition stops every time. */
export interface Standing {
  readonly hasCode: boolean;
  readonly mistake: CompileFinding | null;
}

/** The tracks are kept, so that each press of Continue does not scan the run again. */
const tracks = new WeakMap<Run, Map<string, Track>>();

function pointsOf(code: FunctionCode): StepPoint[] {
  return [
    code.entry,
    ...code.instructions.flatMap((each) => (each.kind === "step" ? each.point : [])),
  ];
}

/** One point per function, so that a line stops once each time: a loop's test, or else its first step. */
function pointsOn({ recording }: Run, { file, line }: Line): StepPoint[] {
  return recording.program.functions.flatMap((code) => {
    const points = pointsOf(code).filter(({ at }) => at.file === file && at.line === line);
    const [first] = points.sort((a, b) => a.at.column - b.at.column);
    return (
      (first?.kind === "enter" ? first : points.find(({ kind }) => kind === "test")) ?? first ?? []
    );
  });
}

/** The line itself if a step begins on it, or else the next in its file that has one. */
export function lineWithCode({ recording }: Run, { file, line }: Line): number | null {
  const later = recording.program.functions
    .flatMap(pointsOf)
    .flatMap(({ at }) => (at.file === file && at.line >= line ? at.line : []));
  return later.length > 0 ? later.reduce((a, b) => Math.min(a, b)) : null;
}

export function standingOf(run: Run, breakpoint: Breakpoint): Standing {
  const [point] = pointsOn(run, breakpoint);
  const compiled =
    point && breakpoint.condition.trim() ? compileWatch(breakpoint.condition, point.scope) : null;
  return {
    hasCode: point !== undefined,
    mistake: compiled && "finding" in compiled ? compiled.finding : null,
  };
}

function lineProbes(run: Run, { condition, ...line }: Breakpoint): Probe[] {
  const { reader } = run.recording;
  return pointsOn(run, line).map((point) => {
    const compiled = condition.trim() ? compileWatch(condition, point.scope) : null;
    if (!compiled || "finding" in compiled) return { points: [point] };
    return { points: [point], measure: () => (holds(reader, compiled.watch) ? 0 : null) };
  });
}

function trackOf(run: Run, key: unknown, probe: Probe): Track {
  const known = tracks.get(run) ?? new Map<string, Track>();
  const name = JSON.stringify(key);
  const track = known.get(name) ?? run.recording.track(probe);
  tracks.set(run, known.set(name, track));
  return track;
}

function* guardTracks(run: Run, subject: Subject): Work<Track[]> {
  const located = locate(run, subject);
  if (!located) return [];
  return [trackOf(run, subject, { ...(yield* writesTo(run, located)), onlyChanges: true })];
}

function* nthHit(run: Run, track: Track, hit: number): Work<number | null> {
  const found = yield* track.nth(hit);
  if (found || run.recording.ending) return found?.step ?? null;
  yield* run.recordToEnd();
  return (yield* track.nth(hit))?.step ?? null;
}

/** The nearest stop, or else the run's end or its first step. */
export function* continueFrom(
  run: Run,
  from: Position,
  direction: Direction,
  stops: Stops,
): Work<Position> {
  const step = yield* nextStop(run, run.stepAt(from), direction, stops);
  return step === null && direction > 0 ? END : run.positionOf(step ?? 1);
}

/** The nearest step after or before `step` at which any of them stops the run. */
function* nextStop(
  run: Run,
  step: number,
  direction: Direction,
  stops: Stops,
): Work<number | null> {
  const always: Track[] = [];
  const steps: (number | null)[] = [];
  for (const breakpoint of stops.breakpoints) {
    const { file, line, condition, hit } = breakpoint;
    for (const [index, probe] of lineProbes(run, breakpoint).entries()) {
      const track = trackOf(run, [file, line, condition, index], probe);
      if (hit === null) always.push(track);
      else steps.push(yield* nthHit(run, track, hit));
    }
  }
  for (const subject of stops.guarded) always.push(...(yield* guardTracks(run, subject)));
  if (always.length > 0) steps.push(yield* nearestOf(run, always, step, direction));
  const ahead = steps.filter(
    (each): each is number => each !== null && (each - step) * direction > 0,
  );
  return ahead.sort((a, b) => (a - b) * direction)[0] ?? null;
}

/** An interval at a time for all the tracks, so that one that never fires does not hold up a near one. */
function* nearestOf(
  run: Run,
  all: readonly Track[],
  step: number,
  direction: Direction,
): Work<number | null> {
  const { recording } = run;
  for (let interval = intervalOf(step + direction); interval >= 0; interval += direction) {
    if (interval >= recording.depths.length) run.advance();
    if (interval >= recording.depths.length) break;
    const ahead = all
      .flatMap((track) => track.eventsIn(interval).steps)
      .filter((each) => (each - step) * direction > 0);
    if (ahead.length > 0) return ahead.reduce((a, b) => ((a - b) * direction < 0 ? a : b));
    yield;
  }
  return null;
}
