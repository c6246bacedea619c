import { elementsOf, sizeOf, summarise } from "@mazestep/recorder";
import type { Frame, Reader, Sequence } from "@mazestep/recorder";
import type { FigurePart, Sight, Thumbnail } from "../../contract/figure";
import type { Place } from "../../contract/picture";
import { recentMoments } from "../../shapes/recent";
import { activationsOf, datumOf, type Activation, type Variable } from "../../shapes/variables";
import type { Study } from "../../study/facts";
import { shownOf } from "../habits/extent";
import { elementsIn, habitsOf, homesOf, textOf, type Habits } from "../habits/habits";
import { aliasesOf, type Alias } from "../habits/names";
import { callsOf, innermostRecursive } from "../habits/recursion";
import type { ArrayScene, Bracket, Mark, Name, Slot, Strip } from "../types";
import { sourceOf, windowStart } from "./changes";
import { Glance } from "./glance";
import { Marker } from "./marks";
import { argumentsIn, bracketOf, progressOf, topOf } from "./progress";

const MAX_BRACKETS = 4;
const MAX_MARK_LINES = 3;
const MAX_THUMBNAIL = 12;

/** One variable at one step. */
interface Lane {
  readonly habits: Habits;
  readonly state: Strip["state"];
  readonly elements: Sequence | null;
  /** The step at which its values are read. A freed block is shown as it ended. */
  readonly step: number;
}

/** The part of a lane that is on screen. */
interface View {
  readonly first: number;
  readonly count: number;
}

/** Reads some sequences, and their second names, as strips. */
export class Shelf {
  readonly habits: readonly Habits[];
  private readonly aliases: readonly Alias[];
  /** The pointers that are drawn as names. */
  private readonly pointers: readonly Variable[];
  private readonly marker: Marker;
  private readonly rooms: Strip["room"][];
  private characters: number;
  /** Both are read far back in the run, and stay the same over many steps. */
  private readonly passed = new Map<number, readonly (number | null)[]>();
  private kept: { key: string; texts: (string | undefined)[] } | null = null;

  constructor(
    private readonly study: Study,
    variables: readonly Variable[],
  ) {
    this.habits = variables.map((variable) => habitsOf(study, variable));
    this.aliases = aliasesOf(study).filter(({ of }) => variables.includes(of));
    const named = this.aliases.flatMap(({ of, pointer }) => [of, pointer]);
    this.pointers = [...new Set(named.filter(({ type }) => type.kind === "pointer"))];
    const owners = variables.filter(({ type }) => type.kind === "pointer");
    this.marker = new Marker(study, [...this.pointers, ...owners]);
    this.characters = Math.max(...this.habits.map(({ characters }) => characters));
    this.rooms = this.habits.map((habits, i) => this.roomFor(habits, i));
  }

  sceneAt({ step, since, window }: Sight): Omit<ArrayScene, "kind"> {
    const { recording } = this.study;
    const moments = recentMoments(recording, since, step);
    return recording.read(step, (reader) => {
      const calls = this.callsAt(reader, moments[0].point);
      const lanes = this.lanesAt(reader, calls);
      const live = lanes.map(({ state, elements }) => (state === "present" ? elements : null));
      const glance = new Glance(moments, live);
      const marks = live.map((each, i) => (each ? this.marksOn(reader, i, each, calls) : []));
      const brackets = lanes.map((lane) => this.bracketsOf(lane, calls));

      const counts = lanes.map(({ elements, habits, step }, i) => {
        const known = Math.max(habits.extent, (glance.focusIn(i) ?? 0) + 1);
        return elements ? recording.read(step, (then) => shownOf(then, elements, known)) : 0;
      });
      const longest = counts.indexOf(Math.max(...counts));
      const views = counts.map((count, i): View => {
        const focus = glance.focusIn(i) ?? marks[i].at(0)?.index ?? null;
        const first = windowStart(
          window.col,
          window.cols,
          count,
          window.isFollowing ? focus : null,
        );
        return { first, count: Math.min(window.cols, count - first) };
      });
      const names = this.namesAt(reader, lanes, calls);
      const progress = lanes.map(
        ({ habits }, i) =>
          live[i] && progressOf(this.study, reader, habits, live[i], calls, brackets[i].at(0)),
      );
      const looks = views.map((view, i) => indexesIn(view).map((index) => progress[i]?.(index)));

      const texts = lanes.map((lane, i) => this.textsAt(lane.step, i, views[i]));
      // A container may just have lost its last element, which is still shown.
      const wider = views.map(({ first, count }) => ({
        first,
        count: Math.min(count + 1, window.cols),
      }));
      const before = wider.map((view, i) => this.textsAt(since, i, view, calls));
      const textsAt = (i: number, index: number): (string | undefined)[] =>
        [texts, before].map((each) => each[i][index - views[i].first]);

      const strips = lanes.map(({ habits, state, elements }, i): Strip => {
        const { first, count } = views[i];
        const isNew = before[i].every((text) => text === undefined) && !habits.use.resizes.length;
        const changed = (k: number): boolean => !isNew && texts[i][k] !== before[i][k];
        const owner = innermostRecursive(this.study, calls)?.frame;
        const isAnyChanged = texts[i].some((_, k) => changed(k));
        const found =
          owner && habits.isBacktracked && isAnyChanged
            ? this.textsAt(owner.entered, i, views[i])
            : [];
        const kept = this.keptTexts(reader, calls, names, i, views[i]);
        const slots = texts[i].map((text = "", k): Slot => {
          const index = first + k;
          const slot = { index, text, part: [i, index], isRead: glance.isRead(i, index) };
          const isWritten =
            state === "present" &&
            text !== "" &&
            (changed(k) || (!habits.use.resizes.length && glance.isWritten(i, index)));
          const from = isWritten
            ? sourceOf(glance, i, { index, text, before: before[i][k] }, textsAt)
            : undefined;
          if (kept?.[k] && kept[k] !== text)
            return { ...slot, look: "wrong", was: kept[k], isNow: isWritten, from };
          if (!isWritten) return { ...slot, look: text === "" ? "empty" : (looks[i][k] ?? "idle") };
          const was = changed(k) ? before[i][k] || undefined : undefined;
          return { ...slot, look: "now", was, isUndone: changed(k) && found[k] === text, from };
        });
        const gone = elements?.role === "array" ? undefined : before[i][count];
        if (gone && first + count === elements?.count)
          slots.push({
            index: first + count,
            text: "",
            look: "empty",
            was: gone,
            isUndone: habits.isBacktracked,
          });
        const room = this.rooms[i];
        return {
          name: habits.variable.name,
          state,
          slots,
          length: elements && elements.count > count ? elements.count : null,
          marks: marks[i].filter(
            ({ index }) => index >= first - Number(first === 0) && index <= first + count,
          ),
          brackets: room.brackets > 0 ? brackets[i] : [],
          room: { ...room, slots: Math.min(window.cols, Math.max(room.slots, slots.length)) },
        };
      });
      const isDamaged = ({ target }: Name): boolean =>
        typeof target === "number" &&
        (strips[target].state === "freed" ||
          strips[target].slots.some(({ look }) => look === "wrong"));
      const shown = { row: 0, rows: 1, col: views[longest].first, cols: views[longest].count };
      return {
        step,
        strips,
        names: names.map((name) =>
          name.tone === "saved" && isDamaged(name) ? { ...name, tone: "wrong" } : name,
        ),
        characters: this.widened(texts.flat()),
        scroll: { shown, rows: 1, cols: counts[longest] },
      };
    });
  }

  placeOf(step: number, [lane, index]: FigurePart): Place | null {
    return this.study.recording.read(step, (reader) => {
      const { elements, habits, step: at } = this.lanesAt(reader, this.callsAt(reader))[lane];
      const variable = habits.variable.root.name ?? undefined;
      return elements && index < elements.count
        ? { step: at, datum: elements.at(index), variable }
        : null;
    });
  }

  /** The first sequence or, where calls have ranges, the part of the innermost call. */
  thumbnailOf(reader: Reader): Thumbnail | null {
    const [habits] = this.habits;
    const calls = this.callsAt(reader);
    const elements = elementsIn(reader, habits.variable, calls);
    if (!elements) return null;
    const count = shownOf(reader, elements, habits.extent);
    const { range } = habits;
    const frame = calls.find((call) => call.frame.code === range?.code)?.frame;
    const bracket =
      range && frame ? bracketOf(range, frame, argumentsIn(reader)(frame), elements, count) : null;
    const lookOf = progressOf(this.study, reader, habits, elements, calls, bracket ?? undefined);
    const isPart = bracket && !habits.isBacktracked && range?.start !== null && range?.end !== null;
    const [first, end] = isPart
      ? [Math.max(0, bracket.from), Math.min(count, bracket.to)]
      : [0, count];
    const isCut = end - first > MAX_THUMBNAIL;
    const shapes = indexesIn({ first, count: Math.min(end - first, MAX_THUMBNAIL) }).map(
      (index, x) => {
        const look = lookOf(index);
        if (isCut && x === MAX_THUMBNAIL - 1) return { x, y: 0, look: "empty", text: "…" } as const;
        const isStale = habits.filling !== null && look === "idle";
        return { x, y: 0, look, text: isStale ? "" : textOf(reader, elements.at(index)) };
      },
    );
    return { width: Math.max(1, shapes.length), height: 1, shapes };
  }

  callsAt(reader: Reader, point: Activation["point"] = null): Activation[] {
    return activationsOf(reader, point, homesOf(this.habits.map(({ use }) => use)));
  }

  /** Slots never narrow again, or a window that then holds a longer value would flicker. */
  private widened(texts: readonly (string | undefined)[]): number {
    return (this.characters = Math.max(this.characters, ...texts.map((text) => text?.length ?? 0)));
  }

  /** The ends of a range are marked on the first strip, and not again on its scratch space. */
  private marksOn(
    reader: Reader,
    lane: number,
    elements: Sequence,
    calls: readonly Activation[],
  ): Mark[] {
    const end = lane > 0 && this.habits[0].range ? 0 : this.habits[lane].extent;
    return this.marker.marksOn(reader, elements, calls, end);
  }

  private lanesAt(reader: Reader, calls: readonly Activation[]): Lane[] {
    const starts: number[] = [];
    return this.habits.map((habits, i): Lane => {
      const live = elementsIn(reader, habits.variable, calls);
      const last = habits.use.accesses.at(-1)?.step ?? Infinity;
      const isGone = !datumOf(reader, habits.variable, calls) && last < reader.step;
      if (i === 0 && isGone && this.study.isWhole) {
        const elements = this.study.recording.read(last, (then) =>
          elementsIn(then, habits.variable, this.callsAt(then)),
        );
        return { habits, state: "gone", elements, step: last };
      }
      const freed = live ? null : freedIn(reader, habits.variable, calls);
      const { elements, step } = freed ?? { elements: live, step: reader.step };
      const start = elements?.count ? elements.at(0).address : null;
      if (start !== null && starts.includes(start))
        return { habits, state: "shared", elements: null, step };
      if (start !== null) starts.push(start);
      return { habits, state: freed ? "freed" : live ? "present" : "absent", elements, step };
    });
  }

  /** With `later`, it gives none if the variable then belonged to another call than it does there. */
  private textsAt(
    step: number,
    lane: number,
    view: View,
    later?: readonly Activation[],
  ): (string | undefined)[] {
    const { variable } = this.habits[lane];
    const homeIn = (calls: readonly Activation[]): number | undefined =>
      calls.find(({ frame }) => frame.code === variable.code)?.frame.entered;
    return this.study.recording.read(step, (reader) => {
      const calls = this.callsAt(reader);
      const isSame = !later || homeIn(calls) === homeIn(later);
      const elements = isSame ? elementsIn(reader, variable, calls) : null;
      return indexesIn(view).map((index) =>
        elements && index < elements.count ? textOf(reader, elements.at(index)) : undefined,
      );
    });
  }

  private namesAt(reader: Reader, lanes: readonly Lane[], calls: readonly Activation[]): Name[] {
    const variables = this.habits.map(({ variable }) => variable);
    return this.pointers.map((pointer) => {
      const alias = this.aliases.find((each) => each.pointer === pointer);
      const datum = datumOf(reader, pointer, calls);
      const address = datum && reader.isInitialised(datum) ? reader.pointer(datum).address : null;
      const lane = lanes.findIndex(({ elements }) => elements?.at(0).address === address);
      return {
        name: pointer.name,
        home: variables.indexOf(alias && !variables.includes(pointer) ? alias.of : pointer),
        target: lane >= 0 ? lane : datum && summarise(reader, datum),
        tone: alias?.isKeeper ? "saved" : "active",
      };
    });
  }

  /** What a lane held when a pointer was last set to it, in order to keep it. */
  private keptTexts(
    reader: Reader,
    calls: readonly Activation[],
    names: readonly Name[],
    lane: number,
    view: View,
  ): (string | undefined)[] | null {
    const keeper = this.pointers.find(
      (pointer, i) =>
        names[i].tone === "saved" &&
        names[i].target === lane &&
        pointer !== this.habits[lane].variable,
    );
    const datum = keeper && datumOf(reader, keeper, calls);
    if (!datum) return null;
    const joined = reader.lastWrite({ address: datum.address, size: sizeOf(datum.type) });
    const key = `${joined} ${lane} ${view.first} ${view.count}`;
    if (this.kept?.key === key) return this.kept.texts;
    const { variable, counting } = this.habits[lane];
    const top = this.study.recording.read(joined, (then) => {
      const calls = this.callsAt(then);
      const elements = elementsIn(then, variable, calls);
      return counting && elements && topOf(then, counting, elements, calls);
    });
    // What lay above a stack's top was no part of the answer.
    const count = Math.min(view.count, (top ?? Infinity) - view.first);
    this.kept = { key, texts: this.textsAt(joined, lane, { ...view, count }) };
    return this.kept.texts;
  }

  private bracketsOf({ habits, elements, state }: Lane, calls: readonly Activation[]): Bracket[] {
    const { range, extent } = habits;
    // The ranges of a companion would only repeat the depth that the first strip shows.
    if (!range || !elements || state !== "present" || !this.habits[0].range) return [];
    return calls
      .filter(({ frame }) => frame.code === range.code)
      .slice(0, MAX_BRACKETS)
      .flatMap(
        ({ frame }) => bracketOf(range, frame, this.passedTo(frame), elements, extent) ?? [],
      );
  }

  /** As they were passed, since a call may move its own parameters. */
  private passedTo(frame: Frame): readonly (number | null)[] {
    const { passed, study } = this;
    const values =
      passed.get(frame.entered) ??
      study.recording.read(frame.entered, (reader) => argumentsIn(reader)(frame));
    if (passed.size > 4096) passed.clear();
    passed.set(frame.entered, values);
    return values;
  }

  private roomFor(habits: Habits, lane: number): Strip["room"] {
    const { study } = this;
    const { variable, extent, range, use } = habits;
    const depths = (range && lane === 0 ? callsOf(study, range.code) : []).map(
      ({ frame }) => frame.depth,
    );
    const spread = use.accesses.filter((_, i, all) => i % Math.ceil(all.length / 16) === 0);
    let [slots, marks] = [extent, 0];
    for (const { step } of spread) {
      study.recording.read(step, (reader) => {
        const calls = this.callsAt(reader, study.recording.moment(step).point);
        const elements = elementsIn(reader, variable, calls);
        if (!elements) return;
        marks = Math.max(marks, this.marksOn(reader, lane, elements, calls).length);
        slots = Math.max(slots, shownOf(reader, elements, extent));
      });
    }
    return {
      slots,
      marks: Math.min(marks, MAX_MARK_LINES),
      brackets: Math.min(new Set(depths).size, MAX_BRACKETS),
      hasNotes:
        use.accesses.some(({ isWrite, was }) => isWrite && was !== null) ||
        use.sweeps.length + use.resizes.length > 0,
    };
  }
}

const indexesIn = ({ first, count }: View): number[] =>
  Array.from({ length: Math.max(0, count) }, (_, i) => first + i);

/** The elements of the freed block that a pointer still points to, and the last step at which it lived. */
function freedIn(
  reader: Reader,
  variable: Variable,
  calls: readonly Activation[],
): { elements: Sequence | null; step: number } | null {
  const datum = datumOf(reader, variable, calls);
  if (datum?.type.kind !== "pointer" || !reader.isInitialised(datum)) return null;
  const pointer = reader.pointer(datum);
  const freed = reader.block(pointer.block)?.heap?.freed;
  const element = datum.type.target;
  const length = Math.floor(reader.roomAt(pointer) / sizeOf(element));
  const whole = { type: { kind: "array", element, length }, address: pointer.address } as const;
  return freed ? { elements: elementsOf(reader, whole), step: freed.step - 1 } : null;
}
