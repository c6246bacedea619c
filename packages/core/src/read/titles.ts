import type { Line } from "./lines";
import { Refusal, type Assumption } from "./reading";
import { excerpt } from "./sheet";
import { isEndLetter, isTerrain } from "./symbols";

/** Enough rows to learn what a row looks like. */
const SAMPLE_ROWS = 15;
const SPACING = /[\s,;"]/g;

/**
 * Gives a test for titles and notes. A line with words in it is one, unless it is mostly made of
 * what the rows are made of: then it is a damaged row, and must be reported instead of dropped.
 */
export function titleTest(lines: readonly Line[], wall?: string): (line: Line) => boolean {
  const isProse = (line: Line): boolean => isUnderline(line) || hasWords(line, wall);
  const plain = lines.filter((line) => !isProse(line));
  if (plain.length === 0) return withoutPlainRows(lines);
  const first = Math.max(0, (plain.length - SAMPLE_ROWS) >> 1);
  const sample = plain.slice(first, first + SAMPLE_ROWS).map(marksOf);
  const alphabet = new Set(sample.flat().filter((mark) => isTerrain(mark) || mark === wall));
  const usual = sample.map((marks) => marks.length).sort((a, b) => a - b)[sample.length >> 1];

  return (line) => {
    if (!isProse(line)) return false;
    if (isUnderline(line)) return true;
    const marks = marksOf(line);
    const known = marks.filter((mark) => alphabet.has(mark)).length;
    const mostlyRow = known * 2 >= usual && known * 2 > marks.length;
    const rowWithRemark = known >= usual && marks.slice(0, usual).every((m) => alphabet.has(m));
    const rowWithItsEnds =
      marks.length === usual && alphabet.has(marks[0]) && alphabet.has(marks[usual - 1]);
    return !(mostlyRow || rowWithRemark || rowWithItsEnds);
  };
}

export function skipped(line: Line): Assumption {
  return { kind: "skipped-line", line: line.number, text: excerpt(line.text.trim()) };
}

/** Lines of one length are a grid with a letter that we do not know; anything else is prose. */
function withoutPlainRows(lines: readonly Line[]): () => boolean {
  const lengths = new Set(lines.map((line) => line.text.trim().length));
  if (lines.length < 2 || lengths.size > 1) throw new Refusal({ kind: "no-grid" });
  return () => false;
}

function marksOf(line: Line): string[] {
  return [...line.text.replace(SPACING, "")];
}

function isUnderline(line: Line): boolean {
  return /^(=+|~+|```)$/.test(line.text.trim());
}

function hasWords(line: Line, wall?: string): boolean {
  const letters = [...new Set(line.text.match(/\p{L}/gu))].filter(
    (letter) => !isTerrain(letter) && letter !== wall,
  );
  // A row has at most a letter for the entry and one for the exit; "Test" and "Stage" have more.
  const ends = new Set(letters.map((letter) => letter.toUpperCase()));
  return ends.size > 2 || !letters.every(isEndLetter);
}
