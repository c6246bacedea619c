import { indexAt, summarise, type Reader, type Sequence, type Work } from "@mazestep/recorder";
import type { Figure, FigurePart, FigureProposal, OpenFigure } from "../contract/figure";
import type { Sight, Thumbnail } from "../contract/figure";
import type { Place } from "../contract/picture";
import { recentMoments } from "../shapes/recent";
import { rolesOf } from "../shapes/roles";
import { levelsOf, Rows } from "../shapes/rows";
import { sequenceOf } from "../shapes/sequence";
import { activationsOf, datumIn, datumOf, isParameter, variablesOf } from "../shapes/variables";
import type { Activation, Variable } from "../shapes/variables";
import type { Study } from "../study/facts";
import { Rank, rankOf } from "../study/rank";
import { counterIn } from "./habits/counting";
import { shownOf } from "./habits/extent";
import { habitsOf, homesOf, textOf } from "./habits/habits";
import { MAX_PILES, stacksIn, type Stack } from "./habits/piles";
import { rankedSequences } from "./habits/ranking";
import { innermostRecursive } from "./habits/recursion";
import { windowStart } from "./strips/window";
import { Glance } from "./strips/glance";
import { topOf } from "./strips/progress";
import { Shelf } from "./strips/shelf";
import type { Pile, StacksScene } from "./types";

const MAX_THUMBNAIL = 8;

/** Discs are drawn as wide as their values, if these are at most this. */
const LARGEST_DISC = 20;

/** Only the most used variables are looked at. */
const MAX_STUDIED = 12;

function* propose(study: Study): Work<FigureProposal[]> {
  const stacks: Stack[] = [];
  const uses = [...study.uses.values()].sort((a, b) => b.accesses.length - a.accesses.length);
  for (const { variable } of uses.slice(0, MAX_STUDIED)) {
    const own = stacksIn(study, variable);
    const grows = ({ use, counting }: Stack): boolean =>
      counting !== null || use.resizes.some(({ by }) => by === 1);
    if (own.length <= MAX_PILES && own.some(grows)) stacks.push(...own);
    yield;
  }
  const popped = stacks.filter(({ pops }) => pops.length > 0);
  const drawn = popped.filter(({ isDrawnFrom }) => isDrawnFrom);
  const lead = drawn.at(0);
  if (!lead) return [];
  // A stack that only receives, as the last peg may, belongs with those of its type.
  const isAlike = ({ variable }: Stack): boolean =>
    JSON.stringify(shapeOf(variable)) === JSON.stringify(shapeOf(lead.variable));
  const shown = stacks.filter((each) => drawn.includes(each) || isAlike(each));
  const variables = study.variables.filter((each) =>
    shown.some(({ variable }) => variable === each),
  );
  const touches = drawn.flatMap(({ use }) => [...use.accesses, ...use.resizes]);
  const rank = rankOf(study, touches, true);
  return rank > Rank.none ? [{ variables, rank: rank + 0.7 }] : [];
}

function shapeOf({ type, code }: Variable): unknown[] {
  const length = type.kind === "array" ? type.length : null;
  return [code?.name, type.kind, length, type.kind === "struct" && type.record.tag];
}

/** One stack at one step. */
interface Filled {
  readonly elements: Sequence;
  readonly bottom: number;
  readonly count: number;
}

class Stacks implements OpenFigure<StacksScene> {
  private readonly stacks: readonly Stack[];
  private readonly source: Shelf | null;
  private readonly height: number;
  private readonly characters: number;
  /** Set if each pile was only ever seen with smaller numbers on larger ones. */
  private readonly largestDisc: number | null;

  constructor(
    private readonly study: Study,
    variables: readonly Variable[],
  ) {
    this.stacks = variables.flatMap((each) => stacksIn(study, each)).slice(0, MAX_PILES);
    const source = rankedSequences(study).find(
      ({ habits: { variable, use, counting } }) =>
        !variables.includes(variable) &&
        !counting?.pops.length &&
        !this.stacks.some((stack) => stack.counting?.counter === variable) &&
        use.accesses.some(({ isWrite, isPrinting }) => !isWrite && !isPrinting),
    );
    this.source = source ? new Shelf(study, [source.habits.variable]) : null;
    const seen = study.samples.flatMap((step) => this.textsAt(step, () => 0, 64));
    const written = this.stacks.flatMap(({ use, counting }) =>
      use.accesses.map(({ col }) => col + 1 - (counting?.bottom ?? 0)),
    );
    const isQueue = this.stacks.some(
      ({ variable: { type } }) => type.kind === "struct" && type.record.elements?.role === "queue",
    );
    this.height = [...seen.map(({ length }) => length), ...(isQueue ? [] : written)].reduce(
      (a, b) => Math.max(a, b),
      1,
    );
    this.characters = Math.max(1, ...seen.flat().map(({ length }) => length));
    const numbers = seen.flat().map(Number);
    const isSmall = (value: number): boolean =>
      Number.isInteger(value) && value > 0 && value <= LARGEST_DISC;
    const areDiscs =
      this.stacks.length > 1 &&
      numbers.every(isSmall) &&
      seen.some(
        (pile) =>
          pile.length > 1 && pile.every((text, i) => i === 0 || Number(text) < Number(pile[i - 1])),
      );
    this.largestDisc = areDiscs ? Math.max(...numbers) : null;
  }

  sceneAt(sight: Sight): StacksScene {
    const { step, since, window } = sight;
    const { recording } = this.study;
    const moments = recentMoments(recording, since, step);
    const [filled, facts] = recording.read(step, (reader) => {
      const calls = this.callsAt(reader, moments[0].point);
      const filled = this.stacks.map((stack) => this.filledIn(reader, stack, calls));
      return [
        filled,
        this.stacks.map((stack, i) => this.factsOf(reader, stack, filled[i], calls)),
      ] as const;
    });
    const counts = filled.map((each) => each?.count ?? 0);
    const most = Math.max(...counts);
    const rows = Math.min(window.rows, Math.max(this.height, most));
    const startOf = (i: number): number => {
      const focus = facts[i].isQueue ? 0 : counts[i] - 1;
      return windowStart(window.row, rows, counts[i], window.isFollowing ? focus : null);
    };
    const now = this.textsAt(step, startOf, rows);
    const before = this.textsAt(since, startOf, rows);

    const piles = recording.read(step, () => {
      const glance = new Glance(
        moments,
        filled.map((each) => each?.elements ?? null),
      );
      return facts
        .map((pile, i): Pile => {
          const [first, bottom] = [startOf(i), filled[i]?.bottom ?? 0];
          const slots = now[i].map((text, k): Pile["slots"][number] => {
            const index = first + k;
            // A queue's elements move up as its front leaves, so only a write tells which is new.
            const isNew =
              text !== "" &&
              (glance.isWritten(i, bottom + index) || (!pile.isQueue && before[i][k] !== text));
            const isNow = isNew && (pile.isQueue ? index === counts[i] - 1 : before[i][k] !== text);
            const look = text === "" ? "empty" : isNow ? "now" : "active";
            const isRead = glance.isRead(i, bottom + index);
            return { index, text, look, isRead, share: this.shareOf(text), part: [i, index] };
          });
          const taken = pile.isQueue ? [] : before[i].slice(slots.length, slots.length + 1);
          const ghosts = taken.map((was): Pile["slots"][number] => {
            return {
              index: first + slots.length,
              text: "",
              was,
              look: "empty",
              share: this.shareOf(was),
            };
          });
          return { ...pile, count: counts[i], slots: [...slots, ...ghosts] };
        })
        .map((pile, i, all) => ({
          ...pile,
          slots: pile.slots.map((slot) =>
            slot.look === "now"
              ? {
                  ...slot,
                  from: originOf(all, i, slot.text, (j) => this.readAbove(glance, j, filled[j])),
                }
              : slot,
          ),
        }));
    });
    const tallest = counts.indexOf(most);
    const source = this.source?.sceneAt({
      ...sight,
      window: { ...window, col: 0, isFollowing: true },
    });
    return {
      kind: "stacks",
      step,
      piles,
      height: rows,
      characters: Math.max(this.characters, ...now.flat().map(({ length }) => length)),
      source: source ?? null,
      scroll: { shown: { row: startOf(tallest), rows, col: 0, cols: 1 }, rows: most, cols: 1 },
    };
  }

  placeOf(step: number, [pile, index, ...rest]: FigurePart): Place | null {
    if (pile === SOURCE) return this.source?.placeOf(step, [index, ...rest]) ?? null;
    return this.study.recording.read(step, (reader) => {
      const stack = this.stacks[pile];
      const filled = this.filledIn(reader, stack, this.callsAt(reader));
      const variable = stack.variable.root.name ?? undefined;
      return filled && index < filled.count
        ? { step, datum: filled.elements.at(filled.bottom + index), variable }
        : null;
    });
  }

  thumbnailOf(reader: Reader): Thumbnail {
    const calls = this.callsAt(reader);
    const height = Math.min(this.height, MAX_THUMBNAIL);
    const shapes = this.stacks.flatMap((stack, i) => {
      const filled = this.filledIn(reader, stack, calls);
      const texts = textsOf(reader, filled, Math.max(0, (filled?.count ?? 0) - height), height);
      return texts.map(
        (text, k) => ({ x: 1.5 * i, y: height - 1 - k, look: "active", text }) as const,
      );
    });
    const lines = this.stacks.map((_, i) => [1.5 * i, height, 1.5 * i + 1, height] as const);
    return { width: 1.5 * this.stacks.length - 0.5, height, shapes, lines };
  }

  private callsAt(reader: Reader, point: Activation["point"] = null): Activation[] {
    return activationsOf(reader, point, homesOf(this.stacks.map(({ use }) => use)));
  }

  private filledIn(reader: Reader, stack: Stack, calls: readonly Activation[]): Filled | null {
    const { variable, row, counting, isContainer } = stack;
    const rows = Rows.of(reader, datumOf(reader, variable, calls), row === null ? 1 : undefined);
    const elements = rows?.row(row ?? 0);
    if (!elements) return null;
    if (counting) {
      const top = topOf(reader, counting, elements, calls) ?? 0;
      return { elements, bottom: counting.bottom, count: Math.max(0, top - counting.bottom) };
    }
    const known = row === null ? habitsOf(this.study, variable).extent : 0;
    const count = isContainer
      ? elements.count
      : row === null || stack.use.accesses.some((each) => each.row === row)
        ? shownOf(reader, elements, known)
        : 0;
    return { elements, bottom: 0, count };
  }

  private textsAt(step: number, startOf: (pile: number) => number, most: number): string[][] {
    return this.study.recording.read(step, (reader) => {
      const calls = this.callsAt(reader);
      return this.stacks.map((stack, i) =>
        textsOf(reader, this.filledIn(reader, stack, calls), startOf(i), most),
      );
    });
  }

  private factsOf(
    reader: Reader,
    { variable, row, counting }: Stack,
    filled: Filled | null,
    calls: readonly Activation[],
  ): Omit<Pile, "count" | "slots"> {
    const datum = counting && counterIn(reader, counting, calls);
    const subscript = (index: number | null): string => (index === null ? "" : `[${index}]`);
    const counter =
      counting && counting.counter.name.replace(/.*\./, "") + subscript(counting.index);
    const call = innermostRecursive(this.study, calls);
    return {
      name:
        variable.name.replace(/(.)\.[^.]*$/, (all, last: string) =>
          counting?.counter.root === variable.root ? last : all,
        ) + subscript(row),
      isQueue: filled?.elements.role === "queue",
      isPresent: filled !== null,
      counter: datum?.type.kind === "integer" ? `${counter} = ${summarise(reader, datum)}` : null,
      labels: call && filled ? labelsOf(reader, call, variable, row, filled.elements, calls) : [],
    };
  }

  /** Whether the slot just above a pile's top was read, as it is when a value is taken off. */
  private readAbove(glance: Glance, pile: number, filled: Filled | null): boolean {
    const index = filled ? filled.bottom + filled.count : Infinity;
    return index < (filled?.elements.count ?? 0) && glance.isRead(pile, index);
  }

  private shareOf(text: string): number {
    const { largestDisc } = this;
    return largestDisc && Number(text) > 0 ? Math.min(1, Number(text) / largestDisc) : 1;
  }
}

/** In a part, the pile that stands for the strip under the stacks. */
const SOURCE = -1;

function textsOf(reader: Reader, filled: Filled | null, first: number, most: number): string[] {
  const length = filled ? Math.max(0, Math.min(most, filled.count - first)) : 0;
  return Array.from({ length }, (_, i) =>
    filled ? textOf(reader, filled.elements.at(filled.bottom + first + i)) : "",
  );
}

/** The other pile that has just lost this value, or whose top was read for it. */
function originOf(
  piles: readonly Pile[],
  own: number,
  text: string,
  isReadAbove: (pile: number) => boolean,
): [pile: number, index: number] | undefined {
  for (const [i, { slots, count }] of piles.entries()) {
    const slot = slots.find((each) => each.was === text || (each.isRead && each.text === text));
    if (i !== own && (slot || isReadAbove(i))) return [i, slot?.index ?? count];
  }
  return undefined;
}

/** The parameters that lead to a pile, or that are the number of its row. */
function labelsOf(
  reader: Reader,
  call: Activation,
  variable: Variable,
  row: number | null,
  elements: Sequence,
  calls: readonly Activation[],
): string[] {
  const own = variablesOf(reader.program).get(call.frame.code) ?? [];
  const whole = datumOf(reader, variable, calls);
  const header = row === null ? whole : sequenceOf(reader, whole)?.at(row);
  const rowIndexes = rolesOf(reader.program).positions.get(variable);
  const labels = own.filter(isParameter).flatMap((parameter) => {
    const datum = datumIn(reader, parameter, call);
    if (!datum || parameter === variable) return [];
    const isRow = row !== null && rowIndexes?.has(parameter) && reader.number(datum) === row;
    const target = levelsOf(parameter.type) === 1 ? sequenceOf(reader, datum) : null;
    const isSame =
      target?.role === "array"
        ? target.count > 1 && indexAt(elements, target.at(0).address) === 0
        : target !== null && datum.address === header?.address;
    return isRow || isSame ? (parameter.root.name ?? []) : [];
  });
  return [...new Set(labels)].filter((label) => label !== "this");
}

/** Sequences that are filled up to a count, as piles. */
export const stacks: Figure<StacksScene> = {
  kind: "stacks",
  fits: (_, { type }) => levelsOf(type) > 0,
  propose,
  open: (study, variables) => new Stacks(study, variables),
};
