import { finish, INTERVAL, resumePoints, type Track } from "@mazestep/recorder";
import type { Beats } from "../run/beats";
import type { Run } from "../run/run";

export interface Landmark<Kind extends string> {
  readonly kind: Kind | "finding" | "output";
  /** On the timeline's axis. */
  readonly at: number;
  readonly step: number;
}

/** The shape of a run: by move where it has moves, and else by step. */
export interface Timeline<Kind extends string> {
  readonly axis: "move" | "step";
  readonly length: number;
  /** What a move is, and how many of them the counter shows: of a recursion's, only the calls. */
  readonly counts: Beats["counts"] | "steps";
  readonly total: number;
  /** The greatest depth in each of equal stretches of the axis. */
  readonly bars: readonly number[];
  readonly landmarks: readonly Landmark<Kind>[];
}

export type Marked<Kind extends string> = readonly [kind: Kind, steps: readonly number[]];

const MAX_BARS = 160;

/** More landmarks of one kind than this would run together on the screen. */
const MAX_LANDMARKS = 12;

/** An interval is replayed, and not just read from its tally, if it spans more bars than this. */
const BARS_PER_TALLY = 4;

/** A run whose few steps do more work than this is too slow to replay for its bars. */
const MAX_REPLAYED_WORK = 20_000_000;

/** `landmarks` are those that `landmarksOf` gave, now or while less had been recorded. */
export function timelineOf<Kind extends string>(
  run: Run,
  landmarks: readonly Landmark<Kind>[],
): Timeline<Kind> {
  const { beats, recording } = run;
  const length = beats ? run.moveCount : recording.length;
  const bars = new Array<number>(Math.min(length, MAX_BARS)).fill(0);
  const raise = (first: number, last: number, depth: number): void => {
    const barOf = (at: number): number => Math.floor(((at - 1) * bars.length) / length);
    for (let bar = barOf(first); bar <= barOf(last); bar++) bars[bar] = Math.max(bars[bar], depth);
  };
  const isCoarse = (span: number): boolean =>
    (span * bars.length) / length <= BARS_PER_TALLY && span < length;
  if (beats) profileMoves(beats.moves, raise, (span) => length > MAX_BARS && isCoarse(span));
  else profileSteps(run, raise, isCoarse(INTERVAL) || recording.work > MAX_REPLAYED_WORK);
  return {
    axis: beats ? "move" : "step",
    length,
    counts: beats?.counts ?? "steps",
    total: countAt(run, recording.length),
    bars,
    landmarks: spacedOut(landmarks, length),
  };
}

/** What the timeline's counter shows at a step. */
export function countAt({ beats }: Run, step: number): number {
  if (!beats) return step;
  const counted = beats.entries ?? beats.moves;
  return finish(counted.upTo(step)).count;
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
  const { program, depths, length } = recording;
  const points = [...program.functions.map(({ entry }) => entry), ...resumePoints(program)];
  let since = 1;
  let depth = 1;
  depths.forEach(({ greatest }, interval) => {
    if (isCoarse)
      return raise(interval * INTERVAL + 1, Math.min(length, (interval + 1) * INTERVAL), greatest);
    const { steps, values } = recording.replay(interval, { points });
    steps.forEach((step, i) => {
      if (step > since) raise(since, step - 1, depth);
      [since, depth] = [step, values[i]];
    });
  });
  if (!isCoarse) raise(since, length, depth);
}

/** Drops those that would be drawn on top of the one before. No finding is dropped. */
function spacedOut<Mark extends Landmark<string>>(
  landmarks: readonly Mark[],
  length: number,
): Mark[] {
  const kept: Mark[] = [];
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

/** As many of a track's events as a timeline has room for. */
export function sampledEvents(track: Track): number[] {
  return sample(finish(track.upTo()).count).flatMap((i) => finish(track.nth(i + 1))?.step ?? []);
}

/** `marked` are the steps that a picture marks, by kind. In a long run, each costs a replay. */
export function landmarksOf<Kind extends string>(
  { beats, recording }: Run,
  marked: readonly Marked<Kind>[],
): Landmark<Kind>[] {
  const sampled = (steps: readonly number[]): number[] => sample(steps.length).map((i) => steps[i]);
  const kinds: Marked<Landmark<Kind>["kind"]>[] = [
    ["output", sampled(recording.output.lineSteps)],
    ...marked,
    ["finding", sampled(recording.findings.map(({ step }) => step))],
  ];
  return kinds.flatMap(([kind, steps]) =>
    steps.map((step) => ({
      kind,
      step,
      at: beats ? finish(beats.moves.upTo(step)).count : step,
    })),
  );
}
