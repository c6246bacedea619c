import { Space, viewAs } from "./space";

export const PAGE_BITS = 12;
export const PAGE_BYTES = 1 << PAGE_BITS;
const PAGE_WORDS = PAGE_BYTES / 4;

/** One page of each plane. Never changed, so snapshots share it. */
export interface Page {
  /** A bit per plane that is not all zeroes. Only those are in `words`. */
  readonly planes: number;
  readonly words: Int32Array;
}

const BLANK: Page = { planes: 0, words: new Int32Array(0) };

/** Equally long arrays that are saved and restored together, a written page at a time. */
export class Pages {
  planes: Int32Array[];
  /** Per page: written since the last `save` or `restore`. */
  dirty: Uint8Array = new Uint8Array(0);

  private dirtyWords: Int32Array = new Int32Array(0);
  private readonly pageNumbers: number[] = [];
  private readonly indexOfPage = new Map<number, number>();
  /** What each page that was ever written held at the last `save` or `restore`. */
  private readonly current: Page[] = [];

  constructor(planeCount: number, bytes: number) {
    this.planes = Array.from({ length: planeCount }, () => new Int32Array(0));
    this.moveTo(new Space(), bytes);
  }

  get bytes(): number {
    return this.planes[0].byteLength;
  }

  /** How many pages the next `save` would copy. */
  get dirtyCount(): number {
    const { dirtyWords } = this;
    let count = 0;
    // The product's top byte is the sum of the four.
    for (let i = 0; i < dirtyWords.length; i++)
      count += Math.imul(dirtyWords[i], 0x01010101) >>> 24;
    return count;
  }

  /** The saved page that begins at an address, if that has not been written since. */
  unchangedAt(address: number): Page | null {
    const pageNumber = address >> PAGE_BITS;
    if (this.dirty[pageNumber]) return null;
    const index = this.indexOfPage.get(pageNumber);
    return index === undefined ? BLANK : this.current[index];
  }

  /** Saves one page ahead of the next `save`. It must not be at an end of the top frame. */
  saveAt(address: number): Page {
    const pageNumber = address >> PAGE_BITS;
    this.dirty[pageNumber] = 0;
    return (this.current[this.indexOf(pageNumber)] = this.read(pageNumber));
  }

  /** Replaces every array. */
  moveTo(space: Space, bytes: number): void {
    const pageCount = 4 * Math.ceil(bytes / PAGE_BYTES / 4);
    const pages = this.save();
    this.planes = this.planes.map(() => space.take(Int32Array, pageCount * PAGE_WORDS));
    this.dirty = space.take(Uint8Array, pageCount);
    this.dirtyWords = viewAs(Int32Array, this.dirty);
    pages.forEach((page, index) => this.write(this.pageNumbers[index], page));
  }

  /** The pages in the order in which they were first written. Later ones are still blank. */
  save(): Page[] {
    this.takeDirty((index) => {
      this.current[index] = this.read(this.pageNumbers[index]);
    });
    return this.current.slice();
  }

  restore(pages: readonly Page[]): void {
    const put = (index: number): void => {
      this.current[index] = pages[index] ?? BLANK;
      this.write(this.pageNumbers[index], this.current[index]);
    };
    this.takeDirty(put);
    for (let index = 0; index < this.current.length; index++) {
      if (this.current[index] !== (pages[index] ?? BLANK)) put(index);
    }
  }

  /** One plane's words for these bytes, out of saved pages. Blank stretches are left out. */
  *saved(
    pages: readonly Page[],
    plane: number,
    address: number,
    size: number,
  ): Generator<Int32Array> {
    const end = (address + size + 3) >> 2;
    for (let word = address >> 2; word < end; word = (word | (PAGE_WORDS - 1)) + 1) {
      const { planes, words } = pages[this.indexOfPage.get(word >> (PAGE_BITS - 2)) ?? -1] ?? BLANK;
      if (!(planes & (1 << plane))) continue;
      let start = word % PAGE_WORDS;
      const length = Math.min(end - word, PAGE_WORDS - start);
      for (let earlier = 0; earlier < plane; earlier++)
        if (planes & (1 << earlier)) start += PAGE_WORDS;
      yield words.subarray(start, start + length);
    }
  }

  private read(pageNumber: number): Page {
    const start = pageNumber * PAGE_WORDS;
    let planes = 0;
    let length = 0;
    for (let i = 0; i < this.planes.length; i++) {
      if (isBlank(this.planes[i], start)) continue;
      planes |= 1 << i;
      length += PAGE_WORDS;
    }
    if (planes === 0) return BLANK;
    const words = new Int32Array(length);
    for (let i = 0, next = 0; next < length; i++) {
      if (!(planes & (1 << i))) continue;
      words.set(this.planes[i].subarray(start, start + PAGE_WORDS), next);
      next += PAGE_WORDS;
    }
    return { planes, words };
  }

  private write(pageNumber: number, { planes, words }: Page): void {
    const start = pageNumber * PAGE_WORDS;
    let next = 0;
    this.planes.forEach((plane, i) => {
      if (planes & (1 << i)) plane.set(words.subarray(next, (next += PAGE_WORDS)), start);
      else plane.fill(0, start, start + PAGE_WORDS);
    });
  }

  private takeDirty(visit: (index: number) => void): void {
    const { dirty, dirtyWords } = this;
    for (let word = 0; word < dirtyWords.length; word++) {
      if (dirtyWords[word] === 0) continue;
      for (let page = 4 * word; page < 4 * word + 4; page++) {
        if (dirty[page]) visit(this.indexOf(page));
      }
      dirtyWords[word] = 0;
    }
  }

  private indexOf(pageNumber: number): number {
    let index = this.indexOfPage.get(pageNumber);
    if (index === undefined) {
      index = this.pageNumbers.push(pageNumber) - 1;
      this.indexOfPage.set(pageNumber, index);
    }
    return index;
  }
}

function isBlank(plane: Int32Array, start: number): boolean {
  for (let i = start; i < start + PAGE_WORDS; i += 4)
    if (plane[i] | plane[i + 1] | plane[i + 2] | plane[i + 3]) return false;
  return true;
}
