// Searches of memory. A loop such as `i < strlen(s)` repeats one, so saved pages are searched once.
import { wordOf } from "./marks";
import { PAGE_BYTES, type Page, type Pages } from "./pages";

interface Memory {
  readonly data: Pages;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly shadow: Uint8Array;
  readonly shadowWords: Int32Array;
}

const SHADOW_PLANE = 1;

/** Saved pages that have no zero byte. */
const TEXTS = new WeakSet<Page>();

/** Non-zero if any byte of the word is zero. */
const zeroBytes = (word: number): number => (word - 0x01010101) & ~word & 0x80808080;

const nextPage = (address: number): number => (address | (PAGE_BYTES - 1)) + 1;

/** The address of the first such byte from `start` on, or `end`. */
function find({ bytes, words }: Memory, start: number, end: number, byte: number): number {
  let at = start;
  while (at < end && at & 3 && bytes[at] !== byte) at++;
  const pattern = wordOf(byte);
  if ((at & 3) === 0) while (at + 4 <= end && !zeroBytes(words[at >> 2] ^ pattern)) at += 4;
  while (at < end && bytes[at] !== byte) at++;
  return at;
}

/** How many bytes come before the first that is `byte`, or `size` if none is. They lie in one block. */
export function lengthUntil(memory: Memory, address: number, size: number, byte: number): number {
  const end = address + size;
  for (let start = address; start < end; start = nextPage(start)) {
    const stop = Math.min(end, nextPage(start));
    const mayBeText = byte === 0 && stop - start === PAGE_BYTES;
    const page = mayBeText ? memory.data.unchangedAt(start) : null;
    if (page && TEXTS.has(page)) continue;
    const found = find(memory, start, stop, byte);
    if (found < stop) return found - address;
    if (mayBeText) TEXTS.add(page ?? memory.data.saveAt(start));
  }
  return size;
}

export function isInitialised(memory: Memory, address: number, size: number): boolean {
  const { shadow, shadowWords, data } = memory;
  const end = address + size;
  for (let start = address; start < end; start = nextPage(start)) {
    const stop = Math.min(end, nextPage(start));
    const page = stop - start === PAGE_BYTES ? data.unchangedAt(start) : null;
    if (page && !(page.planes & (1 << SHADOW_PLANE))) continue;
    let at = start;
    while (at < stop && at & 3 && shadow[at] === 0) at++;
    if ((at & 3) === 0) while (at + 4 <= stop && shadowWords[at >> 2] === 0) at += 4;
    while (at < stop && shadow[at] === 0) at++;
    if (at < stop) return false;
  }
  return true;
}
