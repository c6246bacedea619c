import { isStop, stepsDone, type CompileFinding, type Host, type Work } from "@mazestep/recorder";
import { Advisor } from "../binding/advice/advisor";
import { Console } from "../console/console";
import { WrittenFiles } from "../console/written-files";
import { Inspector } from "../inspect/inspector";
import { notLoaded } from "../not-loaded";
import { callsAt, type Call, type Rows } from "../picture/calls";
import type { Position } from "../position";
import { firstDifference } from "../run/difference";
import type { Project } from "../run/project";
import { reportOn, type Report } from "../run/report";
import { prepare, Run, type Unit } from "../run/run";
import { Teacher } from "../teach/teacher";
import { navigate, type Command } from "./navigation";
import { Slicer, type Pause } from "./slicer";
import { WorkbenchState } from "./state";
import { stopView } from "./stop-view";
import { timelineOf, type Timeline } from "./timeline";
import { runView, type View } from "./view";

/** How long opening may record before it shows a first picture, and `work` before the next. */
const OPENING_MS = 60;
const WORK_MS = 250;

/**
 * One project, or two on one timeline, and a position in them. The page drives it in a worker and
 * the command line drives it directly. Whatever it returns is plain data.
 */
export class Workbench {
  readonly inspector: Inspector;
  readonly teacher: Teacher;
  readonly advisor: Advisor;
  readonly console: Console;
  readonly files: WrittenFiles;
  private readonly state: WorkbenchState;
  private errors: CompileFinding[][] = [];

  private difference: number | null = null;
  private background: Work<void> | null = null;
  private readonly timelines = new WeakMap<Run, { steps: number; timeline: Timeline }>();

  /** `pause` lets other messages in, between the slices of a long job. */
  constructor(pause: Pause) {
    this.state = new WorkbenchState(new Slicer(pause));
    this.inspector = new Inspector(this.state);
    this.teacher = new Teacher(this.state);
    this.advisor = new Advisor(this.state);
    this.console = new Console(this.state);
    this.files = new WrittenFiles(this.state);
  }

  /** Await it before opening a project that may be C++. */
  async prepare(projects: readonly Project[]): Promise<void> {
    await Promise.all(projects.map(prepare)).catch((cause) => {
      // The runs of the project before must not answer for this one.
      this.open([]);
      notLoaded(cause);
    });
  }

  /** Keeps the position, unless another is given. A project that is already open is not run again. */
  open(projects: readonly Project[], position: Position = this.state.position): View {
    this.cancel();
    const isSame = (a: Project, b: Project): boolean => JSON.stringify(a) === JSON.stringify(b);
    const opened = projects.map(
      (project, i) =>
        this.state.runs.find((run) => isSame(run.project, project)) ??
        Run.open(project, this.state.runs.at(i)),
    );
    this.errors = opened.map((each) => (each instanceof Run ? [] : each));
    this.state.runs = opened.every((each) => each instanceof Run) ? opened : [];
    this.state.position = position;
    this.difference = null;
    this.background = this.recordAndCompare(this.state.runs);
    this.workFor(OPENING_MS);
    return this.view();
  }

  /** Records for a while longer. Call it again for as long as the view `isWorking`. */
  async work(): Promise<View> {
    const { background } = this;
    const deadline = Date.now() + WORK_MS;
    while (this.background === background && background && Date.now() < deadline) {
      await this.state.slicer.pause();
      this.workFor(Slicer.SLICE_MS);
    }
    return this.view();
  }

  /** If it is cancelled, by `cancel` or by the next command, the position stays as it was. */
  async go(command: Command): Promise<View> {
    this.cancel();
    if (this.state.runs.length === 0) return this.view();
    const position = await this.state.slicer.run(
      navigate(this.state.runs, this.state.position, this.state.unit, command),
    );
    this.state.position = position ?? this.state.position;
    return this.view();
  }

  /** Abandons every long job but the recording. */
  cancel(): void {
    this.state.slicer.cancel();
  }

  setUnit(unit: Unit): View {
    this.state.unit = unit;
    return this.view();
  }

  view(): View {
    const { runs, position, unit } = this.state;
    if (runs.length === 0) return { kind: "compile-error", findings: this.errors };
    const instants = runs.map((run) => this.state.instantOf(run));
    const steps = instants.map(stepsDone);
    const hasSearch = runs.some((run) => run.search);
    const firstStep = (run: Run): number => (unit === "line" ? 1 : (run.search?.opening ?? 1));
    return {
      kind: "runs",
      runs: instants.map((now, i) =>
        isStop(now) ? stopView(runs[i], now) : runView(runs[i], now, unit),
      ),
      position,
      cursor: Math.max(
        ...runs.map((run, i) => (hasSearch ? run.positionOf(steps[i]).move : steps[i])),
      ),
      timelines: runs.map((run) => this.timelineOf(run)),
      canGoBack: runs.some((run, i) => steps[i] > firstStep(run) || isStop(instants[i])),
      canGoOn: runs.some(({ recording }, i) => steps[i] < recording.length || !recording.ending),
      isWorking: this.background !== null,
      difference: this.difference,
    };
  }

  calls(runIndex: number, topDepth: number, rows: Rows): Call[] {
    const run = this.state.runs[runIndex];
    return run ? callsAt(run, this.state.instantOf(run), topDepth, rows) : [];
  }

  /** Runs a project to its end, apart from those that are open. Null if it was cancelled. */
  async report(project: Project & { readonly host?: Host }): Promise<Report | null> {
    await prepare(project);
    return this.state.slicer.run(reportOn(project));
  }

  private workFor(milliseconds: number): void {
    const deadline = Date.now() + milliseconds;
    while (this.background && Date.now() < deadline) {
      if (this.background.next().done) this.background = null;
    }
  }

  private *recordAndCompare(runs: readonly Run[]): Work<void> {
    while (runs.some((run) => !run.isSettled)) {
      // Several intervals at a time, since each turn may have to seek back to the recording's end.
      for (const run of runs) for (let i = 0; i < 4 && !run.isSettled; i++) run.work();
      yield;
    }
    if (runs.length === 2) this.difference = yield* firstDifference(runs[0], runs[1]);
  }

  private timelineOf(run: Run): Timeline {
    const known = this.timelines.get(run);
    const axis = run.search ? "move" : "step";
    if (known?.steps === run.recording.length && known.timeline.axis === axis)
      return known.timeline;
    const timeline = timelineOf(run);
    this.timelines.set(run, { steps: run.recording.length, timeline });
    return timeline;
  }
}
