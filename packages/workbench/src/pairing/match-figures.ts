import { replayInSlices, type Meeting, type Run } from "@mazestep/debugger";
import { intervalOf, type Event, type Probe, type Work } from "@mazestep/recorder";
import type { Contents } from "@mazestep/scene";
import type { Gallery } from "@mazestep/scene/gallery";
import { NO_MATCH, type Match, type Parting } from "./parting";

/** A variable of each run, which are drawn for the same purpose. */
interface Twins {
  readonly contents: readonly Contents[];
  readonly extent: Contents["extent"];
}

/** These keep a comparison short, however long the runs are and however much they draw. */
const MAX_TWINS = 8;
const MAX_SIDE = 32;
const MAX_CELLS = 256;
const MAX_LOOKS = 4000;
const MAX_CELLS_READ = 1_000_000;
const MAX_INTERVALS = 200;
const MAX_SECOND_LOOKS = 32;

/** Pictures of programs that were written apart must agree in so many states before they count. */
const MIN_AGREED = 3;

/** How many states may be skipped: one program may show a swap half done, and the other not. */
const LOOK_AHEAD = 4;

/** Two forms of a program are compared in each sequence that they share, drawn or not. */
function twinsIn([left, right]: readonly Gallery[], isApart: boolean): Twins[] {
  const drawn = isApart ? left.contents().slice(0, 1) : left.allContents().slice(0, MAX_TWINS);
  return drawn.flatMap((ours) => {
    const theirs = isApart ? right.contents().at(0) : right.contentsNamed(ours.name);
    if (!theirs) return [];
    const rows = Math.min(Math.max(ours.extent.rows, theirs.extent.rows), MAX_SIDE);
    const cols = Math.min(
      Math.max(ours.extent.cols, theirs.extent.cols),
      rows > 1 ? MAX_SIDE : MAX_CELLS,
    );
    return { contents: [ours, theirs], extent: { rows, cols } };
  });
}

/** What the picture holds at the first events of a track, as one number each. 0 is an empty picture. */
function* digestsOf(
  run: Run,
  side: number,
  twins: readonly Twins[],
  track: "moves" | "tries",
): Work<Event[]> {
  const { recording, beats } = run;
  if (!beats) return [];
  const cells = twins.reduce((sum, { extent }) => sum + extent.rows * extent.cols, 0);
  let looksLeft = Math.min(MAX_LOOKS, MAX_CELLS_READ / cells);
  const measure: Probe["measure"] = (reader) => {
    if (looksLeft-- <= 0) return null;
    let hash = 0;
    for (const [twin, { contents, extent }] of twins.entries())
      contents[side].read(reader, extent)?.forEach((value, index) => {
        const bits = Number.isInteger(value) ? value : Math.round(value * 1e6);
        if (value !== 0)
          hash = Math.imul(Math.imul(hash, 31) ^ bits, 0x01000193) + index * MAX_TWINS + twin;
      });
    return hash;
  };
  const digests: Event[] = [];
  const last = Math.min(intervalOf(recording.length), MAX_INTERVALS);
  const { points = [], after = [] } = beats[track].probe;
  // A write shows only once its step is done.
  const probe = {
    ...beats[track].probe,
    measure,
    ...(track === "tries" && { points: [], after: [...points, ...after] }),
  };
  for (let interval = 0; interval <= last; interval++)
    digests.push(...(yield* replayInSlices(recording, interval, probe, () => looksLeft <= 0)));
  return digests;
}

/** Null if no cell differs, as when a variable exists in only one run. */
function cellParting(
  runs: readonly Run[],
  twins: readonly Twins[],
  steps: Meeting,
): Parting | null {
  for (const { contents, extent } of twins) {
    const [ours, theirs] = runs.map(({ recording }, side) =>
      recording.read(steps[side], (reader) => contents[side].read(reader, extent)),
    );
    const index = ours && theirs ? ours.findIndex((value, i) => value !== theirs[i]) : -1;
    if (index < 0) continue;
    const cells = runs.map(({ recording }, side) =>
      recording.read(steps[side], (reader) => contents[side].cell(reader, extent, index)),
    );
    return { by: "cell", cells, steps, side: 1 };
  }
  return null;
}

/** The first of the meetings of two recursions at which their pictures differ. */
export function* figureParting(
  runs: readonly Run[],
  galleries: readonly Gallery[],
  isApart: boolean,
  meetings: readonly Meeting[],
): Work<Parting | null> {
  const twins = twinsIn(galleries, isApart);
  if (twins.length === 0) return null;
  const known: Map<number, number>[] = [];
  for (const [side, run] of runs.entries())
    known.push(
      new Map(
        (yield* digestsOf(run, side, twins, "moves")).map(({ step, value }) => [step, value]),
      ),
    );
  const agreed = new Set<number>();
  let secondLooks = 0;
  for (const steps of meetings) {
    const [ours, theirs] = steps.map((step, side) => known[side].get(step));
    if (ours === undefined || theirs === undefined) break;
    if (ours === theirs) agreed.add(ours);
    else if ((isApart && agreed.size < MIN_AGREED) || ++secondLooks > MAX_SECOND_LOOKS) break;
    const parting = ours === theirs ? null : cellParting(runs, twins, steps);
    if (parting) return parting;
  }
  return null;
}

/** With no calls to go by, two runs meet where their pictures come to show the same. */
export function* matchFigures(
  runs: readonly Run[],
  galleries: readonly Gallery[],
  isApart: boolean,
): Work<Match> {
  const twins = twinsIn(galleries, isApart);
  if (twins.length === 0) return NO_MATCH;
  const changes: Event[][] = [];
  for (const [side, run] of runs.entries()) {
    const digests = yield* digestsOf(run, side, twins, "tries");
    changes.push(digests.filter(({ value }, i) => value !== 0 && value !== digests[i - 1]?.value));
  }
  const [ours, theirs] = changes;
  const meetings: Meeting[] = [];
  let other: Meeting | null = null;
  for (let [i, j] = [0, 0]; i < ours.length && j < theirs.length; [i, j] = [i + 1, j + 1]) {
    const [left, right] = [ours, theirs].map((all, side) =>
      all.slice([i, j][side], [i, j][side] + LOOK_AHEAD),
    );
    const skip = left.findIndex(({ value }) => right.some((each) => each.value === value));
    if (skip < 0 || (!isApart && left[0].value !== right[0].value))
      other ??= [left[0].step, right[0].step];
    if (skip < 0) break;
    [i, j] = [i + skip, j + right.findIndex(({ value }) => value === left[skip].value)];
    meetings.push([ours[i].step, theirs[j].step]);
  }
  if (isApart && meetings.length < MIN_AGREED) return NO_MATCH;
  return { meetings, parting: other && cellParting(runs, twins, other) };
}
