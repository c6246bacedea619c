// A byte with no value has a mark in its shadow that says why. Copies carry the mark along.
import type { HiddenCall } from "../emit/code-map";
import type { Origin } from "../finding";

export const Mark = {
  /** Just past the last element of a `vector`, whose address was taken. */
  beyond: 1,
  /** A variable that a lambda refers to, whose block has ended. */
  ended: 2,
  /** An element that its container gave up. The marks up to `lastVacant` also say which call did. */
  removed: 3,
  lastVacant: 63,
  /** A finding has already said what went wrong. The marks after it, but for the last, are origins. */
  told: 64,
  unset: 255,
} as const;

/** The mark in the shadow of up to four bytes, which is not 0. */
export function markIn(shadow: number): number {
  return (shadow >>> ((31 - Math.clz32(shadow)) & ~7)) & 0xff;
}

/** The shadow of four bytes that have this mark. */
export function wordOf(mark: number): number {
  return Math.imul(mark, 0x01010101);
}

/** Gives out the marks from `first` to `last`, in the order of the run, and after them `otherwise`. */
class MarkRange<Entry> {
  private readonly entries: Entry[] = [];
  private readonly marks = new Map<Entry, number>();

  constructor(
    private readonly first: number,
    private readonly last: number,
    private readonly otherwise: number,
  ) {}

  markOf(entry: Entry): number {
    const known = this.marks.get(entry);
    if (known !== undefined) return known;
    const mark = this.first + this.entries.length;
    if (mark > this.last) return this.otherwise;
    this.entries.push(entry);
    this.marks.set(entry, mark);
    return mark;
  }

  entryOf(mark: number): Entry | null {
    return this.entries[mark - this.first] ?? null;
  }
}

/** What the marks of one run stand for. A replay meets only marks that are known already. */
export class Marks {
  readonly removals = new MarkRange<HiddenCall>(Mark.removed + 1, Mark.lastVacant, Mark.removed);
  readonly origins = new MarkRange<Origin>(Mark.told + 1, Mark.unset - 1, Mark.unset);
}
