import { commonest } from "../tally";
import { sampleOf, type Line } from "./lines";
import { Refusal, type Assumption } from "./reading";
import { excerpt } from "./sheet";
import { END_LETTERS, isEndLetter, isTerrain } from "./symbols";

const SPACING = /[\s,;"]/g;

/** What the undamaged rows have in common. A mark is any character that is not spacing. */
interface RowLook {
  readonly alphabet: ReadonlySet<string>;
  readonly marks: number;
  readonly length: number;
}

/**
 * Gives a test for titles and notes. A line with words in it is one, unless it is mostly made of
 * what the rows are made of: then it is a damaged row, and must be reported instead of dropped.
 */
export function titleTest(lines: readonly Line[], wall?: string): (line: Line) => boolean {
  const plain = sampleOf(lines).filter((line) => !isUnderline(line, wall) && !hasWords(line, wall));
  if (plain.length === 0) return withoutPlainRows(lines);
  const marks = plain.map(marksOf);
  const look: RowLook = {
    alphabet: new Set(marks.flat().filter((mark) => isTerrain(mark) || mark === wall)),
    marks: marks.map((row) => row.length).sort((a, b) => a - b)[marks.length >> 1],
    length: commonest(plain.map((line) => line.text.length)),
  };
  return (line) => isUnderline(line, wall) || (hasWords(line, wall) && !resemblesRow(line, look));
}

function resemblesRow(line: Line, { alphabet, marks: usual, length }: RowLook): boolean {
  const marks = marksOf(line);
  const isKnown = (mark: string): boolean => alphabet.has(mark);
  const known = marks.filter(isKnown).length;
  const foreign = marks.filter((mark) => !isKnown(mark) && !END_LETTERS.includes(mark)).length;
  const isMostlyRow = known * 2 >= usual && known * 2 > marks.length;
  const hasRemark = known >= usual && marks.slice(0, usual).every(isKnown);
  const keepsItsEdges = marks.length === usual && isKnown(marks[0]) && isKnown(marks[usual - 1]);
  // A row that is mostly spaces has few marks to go by, but it still has its length.
  const hasTypo = line.text.length === length && foreign === 1 && known > 0;
  // However long the word in one cell is, the other cells still stand apart.
  const cells = line.text.split(SPACING).filter(isKnown).length;
  const hasOneBadCell = usual > 2 && cells >= usual - 1;
  return isMostlyRow || hasRemark || keepsItsEdges || hasTypo || hasOneBadCell;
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

function isUnderline(line: Line, wall?: string): boolean {
  const text = line.text.trim();
  return /^(=+|~+|```)$/.test(text) && text[0] !== wall;
}

function hasWords(line: Line, wall?: string): boolean {
  const letters = [...new Set(line.text.match(/\p{L}/gu))].filter(
    (letter) => !isTerrain(letter) && letter !== wall,
  );
  // A row has at most a letter for the entry and one for the exit; "Test" and "Stage" have more.
  const ends = new Set(letters.map((letter) => letter.toUpperCase()));
  return ends.size > 2 || !letters.every(isEndLetter);
}
