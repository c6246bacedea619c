import { REGISTER_COUNT } from "./registers";

export const PAGE_BITS = 12;
const PAGE_BYTES = 1 << PAGE_BITS;

/** A page's bytes followed by its shadow's. Never changed, so snapshots share them. */
type Page = Uint8Array;
const BLANK: Page = new Uint8Array(2 * PAGE_BYTES);

/** All the state of a run, at one step. */
export interface Snapshot {
  readonly registers: Int32Array;
  /** In the order in which they were first written; later ones were still blank. */
  readonly pages: readonly Page[];
  /** What it holds that the snapshot before it does not. */
  readonly addedBytes: number;
}

/** The bytes that these snapshots keep alive between them. */
export function retainedBytes(snapshots: readonly Snapshot[]): number {
  const pages = new Set<Page>();
  let bytes = 0;
  for (const snapshot of snapshots) {
    bytes += tableBytes(snapshot.pages.length);
    for (const page of snapshot.pages) pages.add(page);
  }
  return bytes + pages.size * BLANK.length;
}

function tableBytes(pageCount: number): number {
  return 8 * pageCount + 4 * REGISTER_COUNT;
}

/**
 * One flat address space. Each byte has a shadow that is non-zero while it is uninitialised.
 * The buffers are large, but the system lends a page only when it is first written.
 */
export class Memory {
  readonly registers = new Int32Array(REGISTER_COUNT);
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly shadow: Uint8Array;
  readonly shadowWords: Int32Array;
  /** Per page: written since the last snapshot or restore. */
  readonly dirty: Uint8Array;

  private readonly dirtyWords: Int32Array;
  private readonly pageNumbers: number[] = [];
  private readonly indexOfPage = new Map<number, number>();
  /** What each written page holds now, or null if no snapshot has that. */
  private readonly current: (Page | null)[] = [];

  /** Addresses from `shadowedBytes` on are the machine's own, and have no shadow. */
  constructor(totalBytes: number, shadowedBytes: number) {
    const pageCount = 4 * Math.ceil(totalBytes / PAGE_BYTES / 4);
    this.bytes = new Uint8Array(pageCount * PAGE_BYTES);
    this.words = new Int32Array(this.bytes.buffer);
    this.shadow = new Uint8Array(Math.ceil(shadowedBytes / PAGE_BYTES) * PAGE_BYTES);
    this.shadowWords = new Int32Array(this.shadow.buffer);
    this.dirty = new Uint8Array(pageCount);
    this.dirtyWords = new Int32Array(this.dirty.buffer);
  }

  touch(address: number, size: number): void {
    const last = (address + size - 1) >> PAGE_BITS;
    for (let page = address >> PAGE_BITS; page <= last; page++) this.dirty[page] = 1;
  }

  copy(to: number, from: number, size: number): void {
    this.bytes.copyWithin(to, from, from + size);
    this.shadow.copyWithin(to, from, from + size);
    this.touch(to, size);
  }

  fill(address: number, size: number, byte: number, isInitialised: boolean): void {
    this.bytes.fill(byte, address, address + size);
    this.shadow.fill(isInitialised ? 0 : 0xff, address, address + size);
    this.touch(address, size);
  }

  put(address: number, bytes: Uint8Array): void {
    this.bytes.set(bytes, address);
    this.shadow.fill(0, address, address + bytes.length);
    this.touch(address, bytes.length);
  }

  /** Writes 8 aligned bytes: a pointer, or a long. */
  putPair(address: number, low: number, high: number): void {
    const index = address >> 2;
    this.words[index] = low;
    this.words[index + 1] = high;
    this.shadowWords[index] = this.shadowWords[index + 1] = 0;
    this.dirty[address >> PAGE_BITS] = 1;
  }

  isInitialised(address: number, size: number): boolean {
    for (let at = address; at < address + size; at++) if (this.shadow[at] !== 0) return false;
    return true;
  }

  snapshot(): Snapshot {
    this.collectDirtyPages();
    let addedBytes = tableBytes(this.current.length);
    const pages = this.current.map((page, index) => {
      if (page !== null) return page;
      addedBytes += BLANK.length;
      return (this.current[index] = this.readPage(this.pageNumbers[index]));
    });
    return { registers: this.registers.slice(), pages, addedBytes };
  }

  restore(snapshot: Snapshot): void {
    this.collectDirtyPages();
    this.registers.set(snapshot.registers);
    this.pageNumbers.forEach((pageNumber, index) => {
      const page = snapshot.pages[index] ?? BLANK;
      if (page === this.current[index]) return;
      const start = pageNumber << PAGE_BITS;
      this.bytes.set(page.subarray(0, PAGE_BYTES), start);
      if (start < this.shadow.length) this.shadow.set(page.subarray(PAGE_BYTES), start);
      this.current[index] = page;
    });
  }

  private readPage(pageNumber: number): Page {
    const start = pageNumber << PAGE_BITS;
    const page = new Uint8Array(BLANK.length);
    page.set(this.bytes.subarray(start, start + PAGE_BYTES));
    page.set(this.shadow.subarray(start, start + PAGE_BYTES), PAGE_BYTES);
    return page;
  }

  private collectDirtyPages(): void {
    const { dirty, dirtyWords } = this;
    for (let word = 0; word < dirtyWords.length; word++) {
      if (dirtyWords[word] === 0) continue;
      for (let page = 4 * word; page < 4 * word + 4; page++) if (dirty[page]) this.forget(page);
      dirtyWords[word] = 0;
    }
  }

  private forget(pageNumber: number): void {
    let index = this.indexOfPage.get(pageNumber);
    if (index === undefined) {
      index = this.pageNumbers.push(pageNumber) - 1;
      this.indexOfPage.set(pageNumber, index);
    }
    this.current[index] = null;
  }
}
