import { sizeOf, type Reader, type Sequence } from "@mazestep/recorder";

/** Only a tail of at least this many unused elements is left out. */
const LEAST_SPARE = 3;

/** How far a step looks past the known part for more that is in use. */
const GAP = 32;

/** With more than this in use, the unused tail no longer matters to the picture. */
const MOST_TRIMMED = 1024;

/** Tells the elements that are like an unused tail: with no value, zero, or filled alike. */
function blankTest(reader: Reader, elements: Sequence): ((index: number) => boolean) | null {
  const { role, count, type } = elements;
  if (role !== "array" || count <= LEAST_SPARE) return null;
  const { bytes, shadow, words, shadowWords } = reader.state.memory;
  const [stride, origin] = [sizeOf(type), elements.at(0).address];
  const last = origin + (count - 1) * stride;
  /** How many bytes are the same as the last element's, by whole words. A row may be long. */
  const sameWords = (start: number): number => {
    const [own, other, count] = [start >> 2, last >> 2, (start | last) & 3 ? 0 : stride >> 2];
    let i = 0;
    while (
      i < count &&
      words[own + i] === words[other + i] &&
      shadowWords[own + i] === shadowWords[other + i]
    )
      i++;
    return 4 * i;
  };
  const isBlank = (index: number): boolean => {
    const start = origin + index * stride;
    for (let i = sameWords(start); i < stride; i++) {
      if (shadow[start + i] !== shadow[last + i]) return false;
      if (shadow[start + i] === 0 && bytes[start + i] !== bytes[last + i]) return false;
    }
    return true;
  };
  const isZero = bytes.subarray(last, last + stride).every((byte) => byte === 0);
  // A short array of equal values is data, not a fill.
  return isZero || shadow[last] !== 0 || count > 16 ? isBlank : null;
}

/** How many elements are in use, as 8 of `int a[100]` may be. `least` are known to be. */
export function usedOf(reader: Reader, elements: Sequence, least: number): number {
  const isBlank = blankTest(reader, elements);
  if (!isBlank) return elements.count;
  let used = Math.min(elements.count, MOST_TRIMMED + GAP);
  while (used > least && isBlank(used - 1)) used--;
  return Math.max(used, least) > MOST_TRIMMED ? elements.count : used;
}

/** The same for one step, at a cost that does not grow with the array. */
export function shownOf(reader: Reader, elements: Sequence, known: number): number {
  const { count } = elements;
  const isBlank = blankTest(reader, elements);
  let used = Math.max(1, known);
  for (let i = used; isBlank && i < Math.min(count, used + GAP) && used <= MOST_TRIMMED; i++)
    if (!isBlank(i)) used = i + 1;
  return isBlank && used <= Math.min(MOST_TRIMMED, count - LEAST_SPARE) ? used : count;
}
