import { firstVisit, notLoaded, type Line, type Run } from "@mazestep/debugger";
import { touchesLine, type Work } from "@mazestep/recorder";
import { Depiction, type Project } from "@mazestep/scene";
import type { Figures } from "./figures";
import type * as Pairings from "./pairing/pairing";
import type { Manner, Pairing } from "./pairing/pairing";
import type { Slicer } from "./slicer";
import type { WorkbenchState } from "./state";
import { axisOf, placeOf } from "./timelines";

/** How a variant, or the right of two runs, differs from its base. */
export interface Contrast extends Pairing {
  /** The function that holds each of the base's own lines, and each of the variant's. */
  readonly functions: readonly (readonly (string | null)[])[];
  /** The first step that runs one of the variant's own lines. */
  readonly firstRun: number | null;
  /** Side by side, where each parting lies on the timeline. */
  readonly places: readonly number[];
}

type OwnLines = readonly [base: readonly Line[], variant: readonly Line[]];

const ONE_PROGRAM: Manner = { isApart: false, comparison: "exact" };

export const loadPairing = (): Promise<typeof Pairings> =>
  import("./pairing/pairing").catch(notLoaded);

/** Compares the open run with another, which need not be on show. If it is, the two are aligned. */
export class Contrasts {
  /** Its own, so that stepping does not cancel a comparison. */
  private readonly slicer: Slicer;

  constructor(
    private readonly state: WorkbenchState,
    private readonly figures: Figures,
  ) {
    this.slicer = state.slicer.another();
  }

  cancel(): void {
    this.slicer.cancel();
  }

  /** The variant is the last open run. Null if either does not compile, or it was cancelled. */
  async against(
    project: Project,
    lines: OwnLines,
    manner: Manner = ONE_PROGRAM,
  ): Promise<Contrast | null> {
    this.cancel();
    const { depictions } = this.state;
    const variant = depictions.at(-1);
    if (!variant) return null;
    const base = depictions.length > 1 ? depictions[0] : Depiction.open(project);
    if (!(base instanceof Depiction)) return null;
    const runs = [base.run, variant.run];
    const found = await this.slicer.run(linesIn(runs, lines));
    if (!found) return null;

    if (depictions.length === 1 || shareMoves(base, variant, manner)) {
      const pairing = await this.slicer.runWith(loadPairing(), ({ pairByMoves }) =>
        pairByMoves([base, variant], manner),
      );
      return pairing && { ...found, ...pairing, places: placesOf(runs, pairing) };
    }
    const [left, right] = await Promise.all([0, 1].map((index) => this.figures.galleryOf(index)));
    const isOpen = left && right && this.state.depictions === depictions;
    const aligned = isOpen
      ? await this.slicer.runWith(loadPairing(), ({ pairByMeetings }) =>
          pairByMeetings(runs, [left, right], manner),
        )
      : null;
    if (!aligned) return null;
    const { alignment, ...pairing } = aligned;
    for (const run of runs) run.alignment = alignment;
    return { ...found, ...pairing, places: placesOf(runs, pairing) };
  }
}

/**
 * Whether both pictures have moves of their own that can be compared. In programs that were written
 * apart they must be of one family: a search with a queue does not move as one with a stack does.
 */
function shareMoves(
  { picture: ours }: Depiction,
  { picture: theirs }: Depiction,
  { isApart }: Manner,
): boolean {
  return (
    Boolean(ours?.beats && theirs?.beats) &&
    (!isApart || ours?.digest?.family === theirs?.digest?.family)
  );
}

function placesOf(runs: readonly Run[], { partings }: Pairing): number[] {
  return partings.map(({ side, steps }) => {
    const axis = axisOf(runs) ?? runs[side];
    return placeOf(axis, axis.stepAt(runs[side].positionOf(steps[side])));
  });
}

function* linesIn(
  runs: readonly Run[],
  lines: OwnLines,
): Work<Omit<Contrast, keyof Pairing | "places">> {
  for (const run of runs) yield* run.recordToEnd();
  return {
    functions: runs.map((run, i) => lines[i].map((line) => functionAt(run, line))),
    firstRun: yield* firstVisit(runs[1], lines[1]),
  };
}

function functionAt({ recording }: Run, line: Line): string | null {
  const holder = recording.program.functions.find(
    ({ extent, isHidden }) => !isHidden && touchesLine(extent, line),
  );
  return holder?.name ?? null;
}
