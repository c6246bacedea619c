import { MAX_SIDE, type Size } from "../maze";
import { commonest } from "../tally";
import { trimTail, type Line } from "./lines";
import { Refusal } from "./reading";
import { tooLarge, type Coordinates } from "./sheet";

/** A size of one or two numbers, then perhaps the entry and the exit. */
export interface Header {
  readonly line: number;
  readonly size: readonly number[];
  readonly ends: readonly number[];
  readonly endsLine: number;
}

const MAX_NUMBERS = 6;
/** How many of a header's numbers are its size, by how many it has. */
const SIZE_NUMBERS: Partial<Record<number, number>> = { 1: 1, 2: 2, 4: 2, 5: 1, 6: 2 };

/** Parts the header from the rows. The entry and the exit may also follow the last row. */
export function splitHeader(lines: readonly Line[]): { header?: Header; body: readonly Line[] } {
  // The last rows are the furthest from the header, so they show best what a row looks like.
  const sample = lines
    .slice(-5)
    .filter((line) => !/[2-9]/.test(line.text))
    .reverse();
  const width = commonest(sample.map(cellCount));
  if (lines.length < 2 || !startsHeader(lines[0], width)) return { body: lines };

  const found = [lines[0]];
  const body = lines.slice(1);
  const numbers = numbersOf(lines[0]);
  const take = (line: Line): boolean => {
    const more = numbersOf(line);
    const isRow = cellCount(line) === width && !/[2-9]/.test(line.text);
    const isSecondSide = numbers.length === 1 && more.length === 1 && startsHeader(line, width);
    const isEnds = !isRow && more.length > 0 && more.length % 2 === 0;
    if (!(isSecondSide || isEnds) || numbers.length + more.length > MAX_NUMBERS) return false;
    numbers.push(...more);
    found.push(line);
    return true;
  };
  while (body.length > 1 && take(body[0])) body.shift();
  for (const extra of [2, 1]) {
    const rows = body.length - extra;
    const tail = body.slice(rows);
    const fits = numbers.length <= 2 && numbers.includes(rows);
    if (fits && tail.flatMap(numbersOf).length === 4 && tail.every(take)) body.length = rows;
  }

  const line = lines[0].number;
  const sides = SIZE_NUMBERS[numbers.length];
  if (!sides) throw new Refusal({ kind: "unknown-header", line, count: numbers.length });
  const size = numbers.slice(0, sides);
  if (size.some((side) => side > MAX_SIDE)) throw tooLarge();
  const endsLine = found.find((_, i) => found.slice(0, i + 1).flatMap(numbersOf).length > sides);
  const header = { line, size, ends: numbers.slice(sides), endsLine: endsLine?.number ?? line };
  return { header, body };
}

/** The size may be rows then columns or width then height: the grid tells which. */
export function fitsHeader({ size }: Header, { rows, cols }: Size): boolean {
  const [first, second = first] = size;
  return (first === rows && second === cols) || (first === cols && second === rows);
}

/** Refuses a header that disagrees with the grid, and gives its coordinates if it has any. */
export function checkHeader(header: Header, { rows, cols }: Size): Coordinates | undefined {
  const { line, size, ends } = header;
  if (!fitsHeader(header, { rows, cols })) {
    const declared = `${size[0]}×${size.at(-1)}`;
    throw new Refusal({ kind: "size-mismatch", line, declared, rows, cols });
  }
  if (ends.length === 0) return undefined;
  const pairs: [number, number][] = [];
  for (let at = 0; at < ends.length; at += 2) pairs.push([ends[at], ends[at + 1]]);
  const order = size[0] === rows ? "likely-row-first" : "likely-x-first";
  return { line: header.endsLine, pairs, hasEntry: true, order };
}

/** "10" may be a size or a row of two cells, and "1111" is a row even where it is too short. */
function startsHeader(line: Line, width: number): boolean {
  const numbers = numbersOf(line);
  if (numbers.length === 0 || numbers.length > MAX_NUMBERS || numbers[0] < 2) return false;
  if (numbers.length > 1) return numbers[1] > 1 || numbers.length % 2 === 1;
  const digits = trimTail(line.text).trim();
  const couldBeRow = /^[01]/.test(digits) && digits.length === width;
  return !couldBeRow && !(numbers[0] > MAX_SIDE && /^[01]/.test(digits));
}

/** The line's whole numbers, or none if it holds anything else. */
function numbersOf(line: Line): number[] {
  const words = line.text.split(/[\s,;"()]+|(?<=\d ?)[x×*](?= ?[1-9])/).filter(Boolean);
  return words.every((word) => /^(0|[1-9]\d{0,6})$/.test(word)) ? words.map(Number) : [];
}

function cellCount(line: Line): number {
  return line.text.replace(/[\s,;"]/g, "").length;
}
