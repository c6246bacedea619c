import type { Frame, Reader, Sequence } from "@mazestep/recorder";
import type { FigurePart, Sight, Thumbnail, Window } from "../../contract/figure";
import type { Place } from "../../contract/picture";
import { recentMoments } from "../../shapes/recent";
import { mayHoldLiteral, type Activation, type Variable } from "../../shapes/variables";
import { windowStart } from "../../shapes/window";
import type { Study } from "../../study/facts";
import { shownOf } from "../habits/extent";
import { elementsIn } from "../habits/habits";
import { callsOf, innermostRecursive } from "../habits/recursion";
import type { ArrayScene, Bracket, Mark, Name, Strip } from "../types";
import { RecentUses } from "./recent-uses";
import { Lanes, type Lane } from "./lanes";
import { Marker } from "./marks";
import { Names } from "./names";
import { argumentsIn, bracketOf, progressOf, type Arguments } from "./progress";
import { slotsOf, withKey, type Versions } from "./slots";
import { stripThumbnail } from "./thumbnail";
import { indexesIn, type View } from "./window";

/** Under a strip that is alone, and under one that shares the pane. */
const MAX_BRACKETS = { alone: 4, shared: 3 };
const MAX_MARK_LINES = 3;

/** So many uses of a strip are looked at, to see how much room it needs. */
const MEASURED = 10;

/** The arguments of so many calls are remembered, since each is read far back in the run. */
const MAX_REMEMBERED = 4096;

/** A lane at the step that is drawn. */
interface LaneNow {
  readonly lane: Lane;
  /** Of the elements that are in use. */
  readonly count: number;
  readonly view: View;
  /** The most slots that it has at any step. */
  readonly room: number;
  readonly marks: readonly Mark[];
  readonly brackets: readonly Bracket[];
}

/** Reads some sequences, and their second names, as strips. */
export class StripReader {
  readonly lanes: Lanes;
  private readonly names: Names;
  private readonly marker: Marker;
  private readonly rooms: Strip["room"][];
  private readonly passed = new Map<number, ReturnType<Arguments>>();
  /** Slots never narrow again, or a window that then holds a longer value would flicker. */
  private characters: number;

  constructor(
    private readonly study: Study,
    variables: readonly Variable[],
  ) {
    this.lanes = new Lanes(study, variables);
    this.names = new Names(study, this.lanes);
    this.marker = new Marker(study, [
      ...this.names.pointers,
      ...variables.filter((each) => !mayHoldLiteral(each)),
    ]);
    this.characters = Math.max(...this.lanes.habits.map(({ characters }) => characters));
    this.rooms = variables.map((_, i) => this.roomFor(i));
  }

  sceneAt({ step, since, window }: Sight): Omit<ArrayScene, "kind"> {
    const { recording } = this.study;
    const moments = recentMoments(recording, since, step);
    return recording.read(step, (reader) => {
      const calls = this.lanes.callsAt(reader, moments[0].point);
      const lanes = this.lanes.at(reader, calls);
      const names = this.names.at(reader, lanes, calls);
      const uses = new RecentUses(moments, lanes.map(liveIn));
      const readings = lanes.map((lane, i) =>
        this.read(reader, calls, lane, i, window, uses.focusIn(i)),
      );
      const versions = readings.map((each, i) =>
        this.versionsOf(reader, calls, each, i, names, since),
      );
      const strips = readings.map(({ lane, view, marks, brackets }, i): Strip => {
        const slots = slotsOf(versions, i, uses).map((slot) => withKey(reader, liveIn(lane), slot));
        // The study may have missed every mark. Room that is once made for them stays.
        if (marks.length > 0 && this.rooms[i].marks === 0)
          this.rooms[i] = { ...this.rooms[i], marks: 1 };
        const [room, end] = [this.rooms[i], view.first + view.count];
        const isInView = ({ index }: Mark): boolean => index >= (view.first || -1) && index <= end;
        return {
          name: lane.habits.variable.name,
          state: lane.state,
          slots,
          length: lane.elements?.count ?? 0,
          marks: marks.filter(isInView),
          brackets: brackets.slice(0, room.brackets),
          room: { ...room, slots: Math.min(window.cols, Math.max(room.slots, slots.length)) },
        };
      });
      const lengths = strips.flatMap(({ slots }) => slots.map(({ text }) => text.length));
      this.characters = Math.max(this.characters, ...lengths);
      const { view, count } = readings.reduce((a, b) => (b.count > a.count ? b : a));
      const shown = { row: 0, rows: 1, col: view.first, cols: view.count };
      return {
        step,
        strips,
        names: names.map((name) => (isDamaged(name, strips) ? { ...name, tone: "wrong" } : name)),
        characters: this.characters,
        scroll: { shown, rows: 1, cols: count },
      };
    });
  }

  placeOf(step: number, [lane, index]: FigurePart): Place | null {
    return this.study.recording.read(step, (reader) => {
      const { elements, habits, step } = this.lanes.at(reader, this.lanes.callsAt(reader))[lane];
      const variable = habits.variable.root.name ?? undefined;
      return elements && index < elements.count
        ? { step, datum: elements.at(index), variable }
        : null;
    });
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    return stripThumbnail(this.study, reader, this.lanes.habits[0], this.lanes.callsAt(reader));
  }

  /** `touched` is the index that was last written or read. */
  private read(
    reader: Reader,
    calls: readonly Activation[],
    lane: Lane,
    i: number,
    window: Window,
    touched: number | null,
  ): LaneNow {
    const { elements, habits, step } = lane;
    const live = liveIn(lane);
    const marks = live ? this.marksOn(reader, i, live, calls) : [];
    const known = Math.max(habits.extent, (touched ?? 0) + 1);
    const count = elements
      ? this.study.recording.read(step, (then) => shownOf(then, elements, known))
      : 0;
    const focus = window.isFollowing ? (touched ?? marks.at(0)?.index ?? null) : null;
    const first = windowStart(window.col, window.cols, count, focus);
    const view = { first, count: Math.min(window.cols, count - first) };
    const room = Math.min(window.cols, this.rooms[i].slots);
    return { lane, count, view, room, marks, brackets: this.bracketsOf(lane, calls) };
  }

  private versionsOf(
    reader: Reader,
    calls: readonly Activation[],
    { lane, view, room, brackets }: LaneNow,
    i: number,
    names: readonly Name[],
    since: number,
  ): Versions {
    const { study, lanes } = this;
    const { habits, step } = lane;
    const live = liveIn(lane);
    const lookOf = live && progressOf(study, reader, habits, live, calls, brackets.at(0));
    const looks = indexesIn(view).map((index) => lookOf?.(index) ?? "idle");
    const now = lanes.textsAt(step, i, view);
    const kept = this.names.keptIn(reader, calls, names, i, {
      ...view,
      count: Math.max(view.count, room),
    });
    const before = lanes.textsAt(since, i, { ...view, count: view.count + 1 }, calls);
    const mayUndo = habits.isBacktracked && now.some((text, k) => text !== before[k]);
    const owner = mayUndo ? innermostRecursive(study, calls) : undefined;
    const found = owner ? lanes.textsAt(owner.frame.entered, i, view) : [];
    return { lane, first: view.first, now, before, found, kept, looks };
  }

  /** The ends of a range are marked on the first strip, and not again on its scratch space. */
  private marksOn(
    reader: Reader,
    i: number,
    elements: Sequence,
    calls: readonly Activation[],
  ): Mark[] {
    const { habits } = this.lanes;
    const end = i > 0 && habits[0].range ? 0 : habits[i].extent;
    return this.marker.marksOn(reader, elements, calls, end);
  }

  private bracketsOf(lane: Lane, calls: readonly Activation[]): Bracket[] {
    const { range, extent } = lane.habits;
    const elements = liveIn(lane);
    // The ranges of a companion would only repeat the depth that the first strip shows.
    if (!range || !elements || !this.lanes.habits[0].range) return [];
    return calls
      .filter(({ frame }) => frame.code === range.code)
      .slice(0, MAX_BRACKETS.alone)
      .flatMap(
        ({ frame }) => bracketOf(range, frame, this.passedTo(frame), elements, extent) ?? [],
      );
  }

  /** As they were passed, since a call may move its own parameters. */
  private passedTo(frame: Frame): ReturnType<Arguments> {
    const { passed, study } = this;
    const values =
      passed.get(frame.entered) ??
      study.recording.read(frame.entered, (reader) => argumentsIn(reader)(frame));
    if (passed.size > MAX_REMEMBERED) passed.clear();
    passed.set(frame.entered, values);
    return values;
  }

  private roomFor(i: number): Strip["room"] {
    const { study, lanes } = this;
    const { variable, extent, range, use } = lanes.habits[i];
    const { accesses, sweeps, resizes } = use;
    const ranged = range && i === 0 ? callsOf(study, range.code) : [];
    const depths = new Set(ranged.map(({ frame }) => frame.depth));
    let [slots, marks] = [extent, 0];
    const reads = accesses.filter(({ isWrite }) => !isWrite);
    const steps = new Set([...spread(accesses), ...spread(reads)].map(({ step }) => step));
    for (const step of [...steps].sort((a, b) => a - b)) {
      const { point } = study.recording.moment(step);
      study.recording.read(step, (reader) => {
        const calls = lanes.callsAt(reader, point);
        const elements = elementsIn(reader, variable, calls);
        if (!elements) return;
        marks = Math.max(marks, this.marksOn(reader, i, elements, calls).length);
        slots = Math.max(slots, shownOf(reader, elements, extent));
      });
    }
    return {
      slots,
      marks: Math.min(marks, MAX_MARK_LINES),
      brackets: Math.min(depths.size, MAX_BRACKETS[lanes.habits.length > 1 ? "shared" : "alone"]),
      hasNotes: [...accesses, ...sweeps, ...resizes].some(
        ({ isWrite, call }) => isWrite && (call.isInRecursion || study.recursive.size === 0),
      ),
    };
  }
}

const spread = <Item>(all: readonly Item[]): Item[] =>
  all.filter((_, i) => i % Math.ceil(all.length / MEASURED) === 0);

const liveIn = ({ state, elements }: Lane): Sequence | null =>
  state === "present" ? elements : null;

/** A name that keeps an answer, where that has been overwritten. */
const isDamaged = ({ tone, target }: Name, strips: readonly Strip[]): boolean =>
  tone === "saved" &&
  typeof target === "number" &&
  strips[target].slots.some(({ look }) => look === "wrong");
