import { callsAt, endStory, lineStory } from "@mazestep/debugger";
import type { Call, Finding, PlainStory, Position, Rows, Timeline, Unit } from "@mazestep/debugger";
import { isEvent } from "@mazestep/recorder";
import type { CompileFinding, Ending, Instant, Site } from "@mazestep/recorder";
import type { AnyForms, Binding, Depiction, Labelled, Scene } from "@mazestep/scene";

export type Story = PlainStory | AnyForms["story"];

export type ShownCall = Labelled<Call, AnyForms["callLabel"]>;

export type RunTimeline = Timeline<AnyForms["landmark"]>;

/** One run at one step. It is plain data, so it can leave the worker. */
export interface RunView {
  /** How many steps are done. */
  readonly step: number;
  /** The step that has the same calls in progress. It differs only at a stop, just after a return. */
  readonly stackStep: number;
  readonly steps: number;
  readonly isRecording: boolean;
  /** How the run ends, wherever in it this step is. */
  readonly ending: Ending | null;
  readonly position: Position;
  /** The line to highlight, and the one that runs next. At a stop they are the same. */
  readonly at: Site;
  readonly next: Site | null;
  /** The depth of the innermost call on show. By try or move, the helpers above it are left out. */
  readonly depth: number;
  /** The innermost calls. `Workbench.calls` has the rest. */
  readonly calls: readonly ShownCall[];
  readonly findings: readonly Finding[];
  readonly story: Story;
  readonly scene: Scene | null;
  /** The project's own or the proposed one. Undefined while one is being looked for. */
  readonly binding: Binding | null | undefined;
  /** Why a project with a binding has no scene: the name that it lacks, or else it has not been called. */
  readonly missing: string | null;
}

/** A step, and its place on the timeline's axis. */
export interface Location {
  readonly step: number;
  readonly at: number;
}

export type View =
  | { readonly kind: "compile-error"; readonly findings: readonly (readonly CompileFinding[])[] }
  | RunsView;

export interface RunsView {
  readonly kind: "runs";
  readonly runs: readonly RunView[];
  /** As it was asked for, so it outlasts an edit that shortens the run. */
  readonly position: Position;
  /** On the timeline's axis. */
  readonly cursor: number;
  /** What the timeline's counter shows. */
  readonly count: number;
  /** The longest run's shape, with the landmarks of each. */
  readonly timelines: readonly RunTimeline[];
  readonly canGoBack: boolean;
  readonly canGoOn: boolean;
  /** Side by side, the run that stands still while the other catches up. */
  readonly waiting: number | null;
  /** There is recording or comparing still to do: see `Workbench.work`. */
  readonly isWorking: boolean;
  /** The first move at which two runs differ. Null if they do not, or while that is not known. */
  readonly difference: number | null;
}

/** Enough to fill the tallest pane. */
export const FIRST_CALLS = 64;

export function shownCalls(
  { run, picture }: Depiction,
  now: Instant,
  topDepth: number,
  rows: Rows,
): ShownCall[] {
  const calls = callsAt(run.recording, now, topDepth, rows);
  return picture?.labelCalls?.(now, calls) ?? calls.map((call) => ({ label: null, ...call }));
}

export function runView(depiction: Depiction, step: number, unit: Unit): RunView {
  const { run, picture, binding, missing } = depiction;
  const { recording, beats } = run;
  const scene = picture?.sceneAt(step) ?? null;
  const ended = endStory(run, step);
  const story = (scene && picture?.storyAt(step, scene)) ?? ended ?? lineStory(run, step);
  const isTry = beats !== null && (isEvent(beats.moves, step) || isEvent(beats.tries, step));
  const folded = isTry && unit !== "line" && !ended ? picture?.depthAt?.(step) : null;

  const { point, next } = recording.moment(step);
  const topDepth = recording.read(step, (reader) => reader.depth);
  const depth = folded ?? topDepth;
  const isInHelper = depth < topDepth;
  const calls = shownCalls(depiction, step, depth, { first: 0, count: FIRST_CALLS });
  return {
    step,
    stackStep: step,
    steps: recording.length,
    isRecording: !recording.ending,
    ending: recording.ending,
    position: run.positionOf(step),
    at: calls[0]?.at ?? point.at,
    next: isInHelper ? null : (next?.at ?? null),
    depth,
    calls,
    findings: run.findings,
    story,
    scene,
    binding: binding ?? (run.isStudied ? null : undefined),
    missing,
  };
}
