import { notLoaded, subjectFor, type Run, type Subject } from "@mazestep/debugger";
import { finish, isStop, stepsDone, type Instant, type Work } from "@mazestep/recorder";
import type { DrawAs, Exhibit, FigurePart, FigureScene, OpenFigure } from "@mazestep/scene";
import type { Thumbnail, Window } from "@mazestep/scene";
import type { Gallery } from "@mazestep/scene/gallery";
import type { Slicer } from "./slicer";
import type { WorkbenchState } from "./state";

/** One figure of one of the open runs. */
export interface Wanted {
  readonly index: number;
  readonly kind: string;
  readonly choices: readonly DrawAs[];
}

interface Opened {
  readonly figure: OpenFigure<FigureScene>;
  readonly run: Run;
  readonly now: Instant;
}

const drawnStep = (now: Instant): number => Math.max(1, stepsDone(now));

/** The figures' code is loaded when a run first needs it. */
export const loadGallery = (): Promise<typeof Gallery> =>
  import("@mazestep/scene/gallery").then((module) => module.Gallery, notLoaded);

/** Answers the questions about figures. A run is studied on the first one, while stepping goes on. */
export class Figures {
  private readonly galleries = new WeakMap<Run, Promise<Gallery | null>>();
  /** It is never cancelled, so a step does not abandon a study. */
  private readonly slicer: Slicer;

  constructor(private readonly state: WorkbenchState) {
    this.slicer = state.slicer.another();
  }

  /** The figures that have tabs. None is proposed beside a picture of the whole run. Null while that is not known. */
  async exhibits(index: number, choices: readonly DrawAs[]): Promise<Exhibit[] | null> {
    const shown = this.state.depictions.at(index);
    if (!shown) return null;
    const hasProposals = shown.binding === null;
    if (!hasProposals && choices.length === 0) return [];
    if (!shown.run.isStudied) return null;
    return (await this.galleryOf(index))?.exhibits(choices, hasProposals) ?? null;
  }

  async options(): Promise<DrawAs[]> {
    return (await this.galleryOf(0))?.options() ?? [];
  }

  async scene(wanted: Wanted, window: Window): Promise<FigureScene | null> {
    const opened = await this.open(wanted);
    if (!opened) return null;
    const { figure, run, now } = opened;
    const step = drawnStep(now);
    const back = isStop(now) ? null : finish(run.neighbour(step, this.state.unit, -1));
    return figure.sceneAt({ step, since: back ?? step - 1, window });
  }

  /** The value behind a part of a scene. */
  async subjectOf(wanted: Wanted, part: FigurePart): Promise<Subject | null> {
    const opened = await this.open(wanted);
    const place = opened?.figure.placeOf(drawnStep(opened.now), part);
    return opened && place ? subjectFor(opened.run, place.step, place.datum, place.variable) : null;
  }

  /** A small copy of a figure at each of these steps, where it has one. */
  async thumbnails(wanted: Wanted, steps: readonly number[]): Promise<Map<number, Thumbnail>> {
    const opened = await this.open(wanted);
    const copies = new Map<number, Thumbnail>();
    if (!opened) return copies;
    function* copyEach({ run: { recording }, figure }: Opened): Work<void> {
      for (const step of steps.filter((each) => each <= recording.length)) {
        const copy = recording.read(step, (reader) => figure.thumbnailOf(reader));
        yield void (copy && copies.set(step, copy));
      }
    }
    await this.slicer.run(this.whileOpen(opened.run, copyEach(opened)));
    return copies;
  }

  /** The right run draws what the left one does, since a bug may hide what a variable is for. */
  private async open({ index, kind, choices }: Wanted): Promise<Opened | null> {
    const left = index > 0 ? await this.galleryOf(0) : null;
    const wanted = left?.choicesFor(kind, choices) ?? choices;
    const figure = (await this.galleryOf(index))?.open(kind, wanted);
    const here = this.state.here(index);
    return figure && here ? { figure, ...here } : null;
  }

  /** Null if another run has taken this one's place meanwhile. */
  async galleryOf(index: number): Promise<Gallery | null> {
    const run = this.state.runs.at(index);
    if (!run) return null;
    const studied =
      this.galleries.get(run) ??
      loadGallery().then((kind) => this.slicer.run(this.whileOpen(run, kind.of(run.recording))));
    this.galleries.set(run, studied);
    const gallery = await studied;
    return this.state.runs.at(index) === run ? gallery : null;
  }

  private *whileOpen<Result>(run: Run, job: Work<Result>): Work<Result | null> {
    while (this.state.runs.includes(run)) {
      const slice = job.next();
      if (slice.done) return slice.value;
      yield;
    }
    return null;
  }
}
