import { finish, rangeOf, type Reader } from "@mazestep/recorder";
import type { FigurePart, OpenFigure, Sight, Thumbnail } from "../../contract/figure";
import type { Place } from "../../contract/picture";
import { recentMoments } from "../../shapes/recent";
import type { Activation, Variable } from "../../shapes/variables";
import { windowStart } from "../../shapes/window";
import { callsWith } from "../../study/calls";
import type { Study } from "../../study/facts";
import { rankedSequences } from "../habits/ranking";
import { MAX_PILES, roleOf, stacksIn, type Stack } from "../habits/stacking";
import { RecentUses } from "../strips/recent-uses";
import { StripReader } from "../strips/strip-reader";
import { indexesIn } from "../strips/window";
import type { Disc, Pile, StacksScene } from "../types";
import { captionsOf } from "./captions";
import { filledIn, textsOf, type Filled } from "./filled";

const MAX_THUMBNAIL = 8;
const MAX_STRIPS = 3;

/** So many values of each pile are measured in each sample. */
const MEASURED = 64;

/** Discs are drawn as wide as their values, if these are at most this. */
const LARGEST_DISC = 20;

/** A value that goes from one pile to another is at most so many steps on its way. */
const STEPS_IN_FLIGHT = 10;

/** In a part, the pile that stands for the strips. */
const STRIPS = -1;

/** Reads stacks as piles. A queue, and what the stacks are filled from, lie above them as strips. */
export class Piles implements OpenFigure<StacksScene> {
  private readonly stacks: readonly Stack[];
  private readonly strips: StripReader | null;
  private readonly height: number;
  private readonly characters: number;
  /** Set if the piles hold small numbers, with smaller ones on larger. */
  private readonly largestDisc: number | null;

  constructor(
    private readonly study: Study,
    variables: readonly Variable[],
  ) {
    const queues = variables.filter(({ type }) => roleOf(type) === "queue");
    this.stacks = variables
      .flatMap((each) => (queues.includes(each) ? [] : stacksIn(study, each)))
      .slice(0, MAX_PILES);
    const strips = [...queues, ...this.sourcesBeside(variables).slice(0, 1)].slice(0, MAX_STRIPS);
    this.strips = strips.length > 0 ? new StripReader(study, strips) : null;

    const seen = study.samples.flatMap((step) =>
      this.readAt(step, (reader, filled) => textsOf(reader, filled, 0, MEASURED)),
    );
    const reached = this.stacks.flatMap(({ use, counting }) =>
      use.accesses.map(({ col }) => col + 1 - (counting?.bottom ?? 0)),
    );
    this.height = [...seen.map(({ length }) => length), ...reached].reduce(
      (a, b) => Math.max(a, b),
      1,
    );
    this.characters = Math.max(1, ...seen.flat().map(({ length }) => length));
    const piles = seen.map((pile) => pile.map(Number));
    const areDiscs =
      this.stacks.length > 1 &&
      piles.flat().every((size) => Number.isInteger(size) && size > 0 && size <= LARGEST_DISC) &&
      piles.some((pile) => pile.length > 1 && pile.every((size, i) => !(size >= pile[i - 1])));
    this.largestDisc = areDiscs ? Math.max(...piles.flat()) : null;
  }

  sceneAt(sight: Sight): StacksScene {
    const { step, since, window } = sight;
    const { study, stacks } = this;
    const counts = this.readAt(step, (_, filled) => filled?.count ?? 0);
    const most = Math.max(0, ...counts);
    const rows = Math.min(window.rows, Math.max(this.height, most));
    const starts = counts.map((count) =>
      windowStart(window.row, rows, count, window.isFollowing ? count - 1 : null),
    );
    const before = this.readAt(since, (reader, filled, i) =>
      textsOf(reader, filled, starts[i], rows),
    );
    const moments = recentMoments(study.recording, since, step);
    const piles = study.recording.read(step, (reader) => {
      const calls = this.callsAt(reader, moments[0].point);
      const filled = stacks.map((stack) => filledIn(reader, stack, calls));
      const uses = new RecentUses(
        moments,
        filled.map((each) => each?.elements ?? null),
      );
      return filled.map((own, i): Pile => {
        const isRead = (place: number): boolean => uses.isRead(i, (own?.bottom ?? 0) + place);
        const [now, was] = [textsOf(reader, own, starts[i], rows), before[i]];
        const top = now.length - 1;
        if (own && top >= 0 && stacks[i].counting?.isAhead) {
          // Between `top++` and the write, the slot holds only what was left there.
          const datum = own.elements.at(own.bottom + starts[i] + top);
          if (reader.lastWrite(rangeOf(datum)) > since) was.fill("", top, top + 1);
          else if (top >= was.length) now[top] = "";
        }
        return {
          ...captionsOf(study, reader, stacks[i], own?.elements, calls),
          isPresent: own !== null,
          count: counts[i],
          slots: this.discsOf(i, starts[i], now, was, isRead),
        };
      });
    });
    const row = starts[counts.indexOf(most)] ?? 0;
    const texts = piles.flatMap(({ slots }) => slots.map(({ text }) => text));
    return {
      kind: "stacks",
      step,
      piles: piles.map((_, i) => this.withOrigin(piles, i, step)),
      height: rows,
      characters: Math.max(this.characters, ...texts.map(({ length }) => length)),
      strips:
        this.strips?.sceneAt({ ...sight, window: { ...window, col: 0, isFollowing: true } }) ??
        null,
      scroll: { shown: { row, rows, col: 0, cols: 1 }, rows: most, cols: 1 },
    };
  }

  placeOf(step: number, [pile, ...rest]: FigurePart): Place | null {
    if (pile === STRIPS) return this.strips?.placeOf(step, rest) ?? null;
    const [place] = rest;
    const datum = this.readAt(step, (_, filled) =>
      filled && place < filled.count ? filled.elements.at(filled.bottom + place) : null,
    )[pile];
    return datum
      ? { step, datum, variable: this.stacks[pile].variable.root.name ?? undefined }
      : null;
  }

  thumbnailOf(reader: Reader): Thumbnail | null {
    if (this.stacks.length === 0) return this.strips?.thumbnailOf(reader) ?? null;
    const calls = this.callsAt(reader);
    const height = Math.min(this.height, MAX_THUMBNAIL);
    const shapes = this.stacks.flatMap((stack, i) => {
      const filled = filledIn(reader, stack, calls);
      const texts = textsOf(reader, filled, Math.max(0, (filled?.count ?? 0) - height), height);
      return texts.map(
        (text, k) => ({ x: 1.5 * i, y: height - 1 - k, look: "active", text }) as const,
      );
    });
    const lines = this.stacks.map((_, i) => [1.5 * i, height, 1.5 * i + 1, height] as const);
    return { width: 1.5 * this.stacks.length - 0.5, height, shapes, lines };
  }

  private discsOf(
    pile: number,
    first: number,
    now: readonly string[],
    before: readonly string[],
    isRead: (place: number) => boolean,
  ): Disc[] {
    const { largestDisc } = this;
    const shareOf = (text: string): number =>
      largestDisc && Number(text) > 0 ? Math.min(1, Number(text) / largestDisc) : 1;
    const discs = now.map((text, k): Disc => {
      const index = first + k;
      const look = text === "" ? "empty" : text === before[k] ? "active" : "now";
      const share = shareOf(text);
      return {
        index,
        text,
        look,
        isRead: look !== "now" && isRead(index),
        share,
        part: [pile, index],
      };
    });
    const was = before.at(now.length);
    const index = first + now.length;
    return was ? [...discs, { index, text: "", was, look: "empty", share: shareOf(was) }] : discs;
  }

  /** A new top came from the pile that has lately lost that value, or whose top was read for it. */
  private withOrigin(piles: readonly Pile[], own: number, step: number): Pile {
    const pile = piles[own];
    const top = pile.slots.find(({ index, look }) => index === pile.count - 1 && look === "now");
    if (!top || piles.length === 1) return pile;
    const first = Math.max(1, step - STEPS_IN_FLIGHT);
    let from: Disc["from"];
    for (const then of indexesIn({ first, count: step - first + 1 })) {
      this.readAt(then, (reader, filled, i) => {
        const place = (filled?.count ?? 0) - 1;
        if (i === own || place < 0 || textsOf(reader, filled, place, 1)[0] !== top.text) return;
        const { count, slots } = piles[i];
        const isLeaving = this.largestDisc !== null || slots.some(({ isRead }) => isRead);
        if (place >= count || isLeaving) from = [i, place];
      });
    }
    return { ...pile, slots: pile.slots.map((slot) => (slot === top ? { ...slot, from } : slot)) };
  }

  private readAt<Result>(
    step: number,
    look: (reader: Reader, filled: Filled | null, pile: number) => Result,
  ): Result[] {
    return this.study.recording.read(step, (reader) => {
      const calls = this.callsAt(reader);
      return this.stacks.map((stack, i) => look(reader, filledIn(reader, stack, calls), i));
    });
  }

  private callsAt(reader: Reader, point: Activation["point"] = null): Activation[] {
    return callsWith(
      this.study,
      reader,
      this.stacks.map(({ variable }) => variable),
      point,
    );
  }

  /** The other sequences that are read, such as the text of an expression. */
  private sourcesBeside(variables: readonly Variable[]): Variable[] {
    const counters = this.stacks.map(({ counting }) => counting?.counter);
    return finish(rankedSequences(this.study)).flatMap(
      ({ habits: { variable, use, counting } }) => {
        const isOwn = variables.includes(variable) || counters.includes(variable);
        const isRead = use.accesses.some(({ isWrite, isPrinting }) => !isWrite && !isPrinting);
        return isRead && !isOwn && !counting?.pops.length ? variable : [];
      },
    );
  }
}
