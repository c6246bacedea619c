import type { Comparison, Difference, Word } from "./case";

const TOLERANCE = 1e-4;

/** To JavaScript a byte-order mark is white space, so no word holds one. */
const WORDS = /\S+/g;
/** With `exact`, each space and each line end is a word too. The last line need not end. */
const WORDS_AND_GAPS = /\S+|[^\S\r\n\uFEFF]|(?:\r\n?|\n)+/g;
/** The dash in `3-4` is no sign. */
const NUMBERS = /(?:(?<![\d)])-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:e[-+]?\d+)?/gi;
const LINE_END = /\r\n?|\n/g;

const PATTERNS = { words: WORDS, exact: WORDS_AND_GAPS, numbers: NUMBERS } as const;

export function* wordsOf(
  text: string,
  comparison: Comparison,
): Generator<RegExpExecArray, undefined> {
  for (const match of text.matchAll(PATTERNS[comparison])) {
    const isLastLineEnd = /^[\r\n]/.test(match[0]) && match.index + match[0].length === text.length;
    if (!isLastLineEnd) yield match;
  }
}

function isSameNumber(a: string, b: string): boolean {
  // A double cannot tell long whole numbers apart.
  if (/^-?\d+$/.test(a) && /^-?\d+$/.test(b)) return BigInt(a) === BigInt(b);
  return Math.abs(Number(a) - Number(b)) <= TOLERANCE * (1 + 1e-6);
}

export function isSameWord(a: string, b: string, comparison: Comparison): boolean {
  if (a === b) return true;
  if (comparison === "numbers") return isSameNumber(a, b);
  return comparison === "exact" && a.replace(LINE_END, "\n") === b.replace(LINE_END, "\n");
}

function located(match: RegExpExecArray | undefined): Word | null {
  if (!match) return null;
  const { 0: text, index: start, input } = match;
  const line = 1 + (input.slice(0, start).match(LINE_END)?.length ?? 0);
  return { text, start, end: start + text.length, line };
}

/** Null if the outputs are equal. */
export function firstDifference(
  printed: string,
  expected: string,
  comparison: Comparison = "words",
): Difference | null {
  const [ours, theirs] = [wordsOf(printed, comparison), wordsOf(expected, comparison)];
  for (;;) {
    const [a, b] = [ours.next().value, theirs.next().value];
    if (!a && !b) return null;
    if (!a || !b || !isSameWord(a[0], b[0], comparison))
      return { printed: located(a), expected: located(b) };
  }
}

/** Whether a program that has printed this much could still print what is expected. */
export function couldBecome(printed: string, expected: string, comparison?: Comparison): boolean {
  const wholeWords = Math.max(printed.lastIndexOf(" "), printed.lastIndexOf("\n")) + 1;
  // The last word may go on, but it cannot grow shorter.
  const last = printed.slice(wholeWords).trim();
  if (comparison !== "numbers" && last.length > expected.length + 1 && !/\s/.test(last))
    return false;
  return !firstDifference(printed.slice(0, wholeWords), expected, comparison)?.printed;
}
