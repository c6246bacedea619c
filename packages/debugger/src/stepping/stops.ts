import { compareInstants, compileWatch, intervalOf, stepsDone } from "@mazestep/recorder";
import type {
  CompileFinding,
  Direction,
  Instant,
  Probe,
  Reader,
  StepPoint,
  Track,
  Work,
} from "@mazestep/recorder";
import { END, type Position } from "../run/position";
import type { Run } from "../run/run";
import { locate, writesTo } from "../history/subjects";
import { pointsOn } from "./line-points";
import type { Breakpoint, Marks, Subject } from "../run/marks";
import { holds } from "../values/evaluate";

export type Stops = Pick<Marks, "breakpoints" | "guarded">;

/** Whether a breakpoint can stop the run. One with a mistake in its condition stops every time. */
export interface Standing {
  readonly hasCode: boolean;
  readonly mistake: CompileFinding | null;
}

/** The tracks are kept, so that each press of Continue does not scan the run again. */
const tracks = new WeakMap<Run, Map<string, Track>>();

/** A closing brace is reached from several scopes, and a condition need compile in only one. */
export function standingOf({ recording }: Run, { condition, ...line }: Breakpoint): Standing {
  const points = pointsOn(recording.program, line);
  const compiled = condition.trim()
    ? points.map(({ point }) => compileWatch(condition, point.scope))
    : [];
  const mistakes = compiled.flatMap((each) => ("finding" in each ? each.finding : []));
  return {
    hasCode: points.length > 0,
    mistake: mistakes.length === compiled.length ? (mistakes[0] ?? null) : null,
  };
}

function conditionAt(
  { recording }: Run,
  point: StepPoint,
  condition: string,
): (reader: Reader) => boolean {
  const compiled = compileWatch(condition, point.scope);
  const unset = recording.points.unsetAt(point);
  return (reader) => "watch" in compiled && holds(reader, compiled.watch, unset);
}

/** A probe for a breakpoint. Each event's value is the number of the part that it stops at. */
function lineProbe(run: Run, breakpoint: Breakpoint): Probe {
  const { program, points } = run.recording;
  const isConditional = breakpoint.condition.trim() !== "" && !standingOf(run, breakpoint).mistake;
  const measures = new Map<StepPoint | null, (reader: Reader) => number | null>();
  const onLine = pointsOn(program, breakpoint);
  for (const { point, counts } of onLine) {
    const isTrue = isConditional ? conditionAt(run, point, breakpoint.condition) : null;
    const part = points.partOf(point);
    measures.set(point, (reader) =>
      counts?.(reader) === false || isTrue?.(reader) === false ? null : part,
    );
  }
  return {
    points: onLine.map(({ point }) => point),
    measure: (reader, point) => measures.get(point)?.(reader) ?? null,
  };
}

/** A line stops the run before it runs, and a guarded value once it has changed. */
function instantOf({ probe }: Track, step: number, part: number): Instant {
  return probe.points ? { step: step - 1, part } : step;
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

function* nthHit(run: Run, track: Track, hit: number): Work<Instant | null> {
  const found = yield* run.findInWhole(() => track.nth(hit));
  return found && instantOf(track, found.step, found.value);
}

function firstBeyond(
  all: readonly (Instant | null)[],
  from: Instant,
  direction: Direction,
): Instant | null {
  const isBeyond = (a: Instant, b: Instant): boolean => compareInstants(a, b) * direction > 0;
  let first: Instant | null = null;
  for (const each of all)
    if (each !== null && isBeyond(each, from) && (first === null || isBeyond(first, each)))
      first = each;
  return first;
}

/** The nearest instant at which any of them stops the run, or else the run's end or its first step. */
export function* continueFrom(
  run: Run,
  position: Position,
  direction: Direction,
  stops: Stops,
): Work<Position> {
  const from = run.instantAt(position);
  const always: Track[] = [];
  const candidates: (Instant | null)[] = [];
  for (const breakpoint of stops.breakpoints) {
    const { file, line, condition, hit } = breakpoint;
    const track = trackOf(run, [file, line, condition], lineProbe(run, breakpoint));
    if (track.probe.points?.length === 0) continue;
    if (hit === null) always.push(track);
    else candidates.push(yield* nthHit(run, track, hit));
  }
  for (const subject of stops.guarded) always.push(...(yield* guardTracks(run, subject)));
  if (always.length > 0) candidates.push(yield* nearestOf(run, always, from, direction));
  const found = firstBeyond(candidates, from, direction);
  return found === null && direction > 0 ? END : run.positionOf(found ?? 1);
}

/**
 * Looks at all the tracks one interval at a time. A track that never fires then cannot delay a near
 * event of another.
 */
function* nearestOf(
  run: Run,
  all: readonly Track[],
  from: Instant,
  direction: Direction,
): Work<Instant | null> {
  const { recording } = run;
  const first = intervalOf(Math.min(stepsDone(from) + 1, recording.length));
  for (let interval = first; interval >= 0; interval += direction) {
    if (interval >= recording.depths.length) yield* run.advancing();
    if (interval >= recording.depths.length) break;
    for (const track of all) yield* track.awaitEventsIn(interval);
    const instants = all.flatMap((track) => {
      const { steps, values } = track.eventsIn(interval);
      return steps.map((step, i) => instantOf(track, step, values[i]));
    });
    const found = firstBeyond(instants, from, direction);
    if (found !== null) return found;
    yield;
  }
  return null;
}
