import { Console, Inspector, navigate, notLoaded, WrittenFiles } from "@mazestep/debugger";
import type { Command, Notes, Position, Rows, Unit } from "@mazestep/debugger";
import { finish, isStop, type CompileFinding, type Host, type Work } from "@mazestep/recorder";
import { Depiction, firstDifference, type Project } from "@mazestep/scene";
import { Contrasts, loadPairing } from "./contrast";
import { Detective } from "./detective";
import { Examiner } from "./examiner";
import { Figures, loadGallery } from "./figures";
import { Pictures } from "./pictures";
import { reportOn, type Report } from "./report";
import { Slicer, type Pause } from "./slicer";
import { WorkbenchState } from "./state";
import { Stepper } from "./stepper";
import { stopView } from "./stop-view";
import { loadTeaching, Teacher } from "./teacher";
import { axisOf, placeOf, progressOf, Timelines } from "./timelines";
import { runView, shownCalls, type Location, type ShownCall, type View } from "./view";

/** How long opening may record before it shows a first picture, and `work` before the next. */
const OPENING_MS = 60;
const WORK_MS = 250;

/**
 * One project, or two on one timeline, and a position in them. The page drives it in a worker and
 * the command line drives it directly. Whatever it returns is plain data.
 */
export class Workbench {
  readonly stepper: Stepper;
  readonly inspector: Inspector;
  readonly teacher: Teacher;
  readonly examiner: Examiner;
  readonly detective: Detective;
  readonly contrasts: Contrasts;
  readonly pictures: Pictures;
  readonly figures: Figures;
  readonly console: Console;
  readonly files: WrittenFiles;
  private readonly state: WorkbenchState;
  /** Its slices are long, so that most programs open in one. */
  private readonly opener: Slicer;
  private errors: CompileFinding[][] = [];

  private difference: number | null = null;
  private background: Work<void> | null = null;
  private readonly timelines = new Timelines();

  /** `pause` lets other messages in, between the slices of a long job. */
  constructor(pause: Pause) {
    this.state = new WorkbenchState(new Slicer(pause));
    this.opener = new Slicer(pause, WORK_MS);
    this.stepper = new Stepper(this.state, this);
    this.inspector = new Inspector(this.state);
    this.teacher = new Teacher(this.state);
    this.detective = new Detective(this.state);
    this.examiner = new Examiner(pause);
    this.figures = new Figures(this.state);
    this.contrasts = new Contrasts(this.state, this.figures);
    this.pictures = new Pictures(this.state, this.inspector);
    this.console = new Console(this.state);
    this.files = new WrittenFiles(this.state);
  }

  /** Await it before opening a project that may be C++, or that has no binding. */
  async prepare(projects: readonly Project[]): Promise<void> {
    await Promise.all(projects.map(Depiction.prepare)).catch((cause) => {
      // The runs of the project before must not answer for this one.
      this.open([]);
      notLoaded(cause);
    });
  }

  /** Fetches the code that the opening screen does without, ahead of need, while the network is still there. */
  async fetchLateParts(): Promise<void> {
    await Promise.allSettled([
      Depiction.loadProposing(),
      loadGallery(),
      loadPairing(),
      loadTeaching(),
      import("@mazestep/repair"),
      import("@mazestep/debugger/causes"),
    ]);
  }

  /** Keeps the position, unless another is given. A project that is already open is not run again. */
  open(projects: readonly Project[], position?: Position): View {
    return finish(this.opening(projects, position));
  }

  /** The same, but slow first steps let other calls in. Null if it was abandoned, and nothing changed. */
  openInSlices(projects: readonly Project[], position?: Position): Promise<View | null> {
    return this.opener.run(this.opening(projects, position));
  }

  abandonOpening(): void {
    this.opener.cancel();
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
    const position = await this.state.slicer.run(this.travel(command));
    this.state.position = position ?? this.state.position;
    return this.view();
  }

  /** The notes in the code for the call at this depth, or else for the innermost call on show. */
  notes(depth: number | null): Notes | null {
    const shown = this.state.shown ?? this.view();
    return shown.kind === "runs" ? this.inspector.notes(depth ?? shown.runs[0].depth) : null;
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
    return (this.state.shown = this.viewNow());
  }

  private viewNow(): View {
    const { depictions, runs, position, unit } = this.state;
    if (runs.length === 0) return { kind: "compile-error", findings: this.errors };
    const instants = runs.map((run) => this.state.instantOf(run));
    return {
      kind: "runs",
      runs: instants.map((now, i) =>
        isStop(now) ? stopView(depictions[i], now) : runView(depictions[i], now, unit),
      ),
      position,
      ...progressOf(runs, instants, unit),
      timelines: this.timelines.of(depictions),
      isWorking: this.background !== null,
      difference: this.difference,
    };
  }

  /** Where positions, such as bookmarks, lie on the timeline, and in the first run. */
  locate(positions: readonly Position[]): Location[] {
    const run = this.state.runs.at(0);
    if (!run) return [];
    return positions.map((position) => {
      const axis = axisOf(this.state.runs) ?? run;
      return { at: placeOf(axis, axis.stepAt(position)), step: run.stepAt(position) };
    });
  }

  calls(runIndex: number, topDepth: number, rows: Rows): ShownCall[] {
    const shown = this.state.depictions.at(runIndex);
    return shown ? shownCalls(shown, this.state.instantOf(shown.run), topDepth, rows) : [];
  }

  /** Runs a project to its end, apart from those that are open. Null if it was cancelled. */
  async report(
    project: Project & { readonly host?: Host },
    withPictures: boolean = false,
  ): Promise<Report | null> {
    await Depiction.prepare(project);
    const gallery = withPictures ? await loadGallery() : undefined;
    return this.state.slicer.run(reportOn(project, gallery));
  }

  private *opening(projects: readonly Project[], position?: Position): Work<View> {
    const isSame = (a: Project, b: Project): boolean => JSON.stringify(a) === JSON.stringify(b);
    const { depictions, runs } = this.state;
    const opened: (Depiction | CompileFinding[])[] = [];
    for (const [i, project] of projects.entries()) {
      const same = depictions.find((each) => isSame(each.project, project));
      const opening = { before: depictions.at(i), isStepped: true };
      opened.push(same ?? (yield* Depiction.opening(project, opening)));
    }

    this.cancel();
    this.contrasts.cancel();
    // Of two aligned runs, the one that stays open keeps its place.
    const staying = runs.filter(
      (run) => run.alignment && projects.some((each) => isSame(each, run.project)),
    );
    const kept = this.state.position;
    this.state.position = position ?? (staying.at(-1) ?? runs.at(0))?.repinned(kept) ?? kept;
    for (const run of runs) run.alignment = null;
    this.errors = opened.map((each) => (each instanceof Depiction ? [] : each));
    this.state.depictions = opened.every((each) => each instanceof Depiction) ? opened : [];
    this.difference = null;
    this.background = this.recordAndCompare(this.state.depictions);
    this.workFor(OPENING_MS);
    return this.view();
  }

  /** Finds where a command leads, and replays that far, which the view could not do in slices. */
  private *travel(command: Command): Work<Position> {
    const { runs, position, unit } = this.state;
    const goal = yield* navigate(runs, position, unit, command);
    for (const run of runs) yield* run.recording.approaching(Math.max(0, run.stepAt(goal) - 1));
    return goal;
  }

  private workFor(milliseconds: number): void {
    const deadline = Date.now() + milliseconds;
    while (this.background && Date.now() < deadline) {
      if (this.background.next().done) this.background = null;
    }
  }

  private *recordAndCompare(depictions: readonly Depiction[]): Work<void> {
    const runs = depictions.map(({ run }) => run);
    while (runs.some((run) => !run.isSettled)) {
      // Several intervals at a time, since each turn may have to seek back to the recording's end.
      for (const run of runs) {
        const deadline = Date.now() + Slicer.SLICE_MS;
        for (let i = 0; i < 4 && !run.isSettled && Date.now() < deadline; i++) run.work();
      }
      yield;
    }
    if (runs.length === 2) this.difference = yield* firstDifference(depictions[0], depictions[1]);
  }
}
