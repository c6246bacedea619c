import { finish, INTERVAL, resumePoints, type Track } from "@mazestep/recorder";
import type { Run } from "../run/run";
import { isGain } from "../search/search";

export interface Landmark {
  readonly kind: "exit" | "save" | "finding" | "output";
  /** On the timeline's axis. */
  readonly at: number;
  readonly step: number;
}

/** The shape of a run: by move where there is a search, and else by step. */
export interface Timeline {
  readonly axis: "move" | "step";
  readonly length: number;
  /** The greatest depth in each of equal stretches of the axis. */
  readonly bars: readonly number[];
  readonly landmarks: readonly Landmark[];
}

const MAX_BARS = 160;

/** More of one kind than this would be a smear. */
const MAX_LANDMARKS = 12;

/** An interval is replayed, and not just read from its tally, if it spans more bars than this. */
const BARS_PER_TALLY = 4;

export function timelineOf(run: Run): Timeline {
  const { search, recording } = run;
  const length = search ? run.moveCount : recording.length;
  const bars = new Array<number>(Math.min(length, MAX_BARS)).fill(0);
  const raise = (first: number, last: number, depth: number): void => {
    const barOf = (at: number): number => Math.floor(((at - 1) * bars.length) / length);
    for (let bar = barOf(first); bar <= barOf(last); bar++) bars[bar] = Math.max(bars[bar], depth);
  };
  const isCoarse = (span: number): boolean =>
    (span * bars.length) / length <= BARS_PER_TALLY && span < length;
  if (search) profileMoves(search.moves, raise, (span) => length > MAX_BARS && isCoarse(span));
  else profileSteps(run, raise, isCoarse(INTERVAL));
  return {
    axis: search ? "move" : "step",
    length,
    bars,
    landmarks: spacedOut(landmarksOf(run), length),
  };
}

type Raise = (first: number, last: number, depth: number) => void;

function profileMoves(moves: Track, raise: Raise, isCoarse: (span: number) => boolean): void {
  let before = 0;
  finish(moves.talliesUpTo()).forEach(({ count, greatest }, interval) => {
    if (count === 0) return;
    if (isCoarse(count)) raise(before + 1, before + count, greatest);
    else
      moves
        .eventsIn(interval)
        .values.forEach((value, i) => raise(before + i + 1, before + i + 1, value));
    before += count;
  });
}

function profileSteps({ recording }: Run, raise: Raise, isCoarse: boolean): void {
  const { program, reader, depths, length } = recording;
  const points = [...program.functions.map(({ entry }) => entry), ...resumePoints(program)];
  let since = 1;
  let depth = 1;
  depths.forEach(({ greatest }, interval) => {
    if (isCoarse)
      return raise(interval * INTERVAL + 1, Math.min(length, (interval + 1) * INTERVAL), greatest);
    const { steps, values } = recording.replay(interval, { points, measure: () => reader.depth });
    steps.forEach((step, i) => {
      if (step > since) raise(since, step - 1, depth);
      [since, depth] = [step, values[i]];
    });
  });
  if (!isCoarse) raise(since, length, depth);
}

/** Drops those that would be drawn on top of the one before. No finding is dropped. */
function spacedOut(landmarks: readonly Landmark[], length: number): Landmark[] {
  const kept: Landmark[] = [];
  for (const landmark of landmarks) {
    const last = kept.at(-1);
    const isCrowded =
      last?.kind === landmark.kind && landmark.at - last.at < length / (3 * MAX_LANDMARKS);
    if (!isCrowded || landmark.kind === "finding") kept.push(landmark);
  }
  return kept;
}

/** Evenly spread indexes, the first among them. */
function sample(count: number): number[] {
  const length = Math.min(count, MAX_LANDMARKS);
  return Array.from({ length }, (_, i) => Math.floor((i * count) / length));
}

function landmarksOf({ search, recording }: Run): Landmark[] {
  const sampled = (steps: readonly number[]): number[] => sample(steps.length).map((i) => steps[i]);
  const sampledEvents = (track: Track): number[] =>
    sample(finish(track.upTo()).count).flatMap((i) => finish(track.nth(i + 1))?.step ?? []);
  const kinds: [Landmark["kind"], number[]][] = [
    ["output", sampled(recording.output.lineSteps)],
    [
      "exit",
      search && search.bound.binding.rule !== "carve"
        ? sampledEvents(search.exits).filter(
            (step) =>
              isGain(search, step) && search.arrivalsIn(search.episodeAt(step)) === search.exits,
          )
        : [],
    ],
    ["save", search?.bound.binding.rule === "rising-marks" ? sampledEvents(search.saves) : []],
    ["finding", sampled(recording.findings.map(({ step }) => step))],
  ];
  return kinds.flatMap(([kind, steps]) =>
    steps.map((step) => ({
      kind,
      step,
      at: search ? finish(search.moves.upTo(step)).count : step,
    })),
  );
}
