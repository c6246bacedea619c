import { finish, type CompileFinding, type Ending, type Site } from "@mazestep/recorder";
import type { Binding } from "../binding/binding";
import { callsAt, type Call } from "../picture/calls";
import { sceneAt, type Scene } from "../picture/scene";
import type { Position } from "../position";
import type { Finding, Run, Unit } from "../run/run";
import { isEvent, latest } from "../search/search";
import { endStory } from "../story/ends";
import { lineStory } from "../story/lines";
import type { Story } from "../story/story";
import { tryStory } from "../story/tries";
import type { Timeline } from "./timeline";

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
  /** The depth of the innermost call on show. By try or move, helpers above the search are left out. */
  readonly depth: number;
  /** The innermost calls. `Workbench.calls` has the rest. */
  readonly calls: readonly Call[];
  readonly findings: readonly Finding[];
  readonly story: Story;
  readonly scene: Scene | null;
  /** The project's own or the proposed one. Undefined while one is being looked for. */
  readonly binding: Binding | null | undefined;
  /** Why a project with a binding has no scene: the name that it lacks, or else it has not been called. */
  readonly missing: string | null;
  /** The step that made the answer point at the frontier's block: the latest so far, or else the first. */
  readonly joinStep: number | null;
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
  /** The longest run's shape, with the landmarks of each. */
  readonly timelines: readonly Timeline[];
  readonly canGoBack: boolean;
  readonly canGoOn: boolean;
  /** There is recording or comparing still to do: see `Workbench.work`. */
  readonly isWorking: boolean;
  /** The first move at which two runs differ. Null if they do not, or while that is not known. */
  readonly difference: number | null;
}

/** Enough to fill the tallest pane. */
export const FIRST_CALLS = 64;

export function runView(run: Run, step: number, unit: Unit): RunView {
  const { recording, search } = run;
  const scene = search && sceneAt(search, step);
  const ofTry = search && scene && tryStory(search, step, scene);
  const ended = endStory(run, step, scene);
  const story = ended ?? ofTry ?? lineStory(run, step);
  const isFolded =
    unit !== "line" &&
    !ended &&
    search !== null &&
    (isEvent(search.moves, step) || isEvent(search.tries, step));
  const join = search && (latest(search.joins, step) ?? finish(search.joins.nth(1)));

  const { point, next } = recording.moment(step);
  const { reader } = recording;
  const depth = (isFolded ? search.bound.searchFrame()?.depth : null) ?? reader.depth;
  const isInHelper = depth < reader.depth;
  const calls = callsAt(run, step, depth, { first: 0, count: FIRST_CALLS });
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
    binding: run.binding ?? (run.isBound ? null : undefined),
    missing: run.missing,
    joinStep: join?.step ?? null,
  };
}
