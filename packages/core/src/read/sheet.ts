import { MAX_SIDE } from "../maze";
import { commonest } from "../tally";
import { Refusal, type Assumption, type MazeForm } from "./reading";

export interface Place {
  readonly line: number;
  readonly column: number;
}

export interface Row {
  /** One symbol per cell. An empty cell is a space. */
  readonly cells: readonly string[];
  /** Where the cell at `index` stands in the file. */
  readonly locate: (index: number) => Place;
}

/** The ends that a file gives as numbers. */
export interface Coordinates {
  readonly line: number;
  /** The entry if it `hasEntry`, and then the exits. */
  readonly pairs: readonly (readonly [number, number])[];
  readonly hasEntry: boolean;
  /** Few files state it. A header that puts its width before its height likely does so here too. */
  readonly order: "row-first" | "likely-row-first" | "likely-x-first";
}

/** What every form is reduced to: a rectangle of symbols that have no meaning yet. */
export interface Sheet {
  readonly form: MazeForm;
  readonly rows: readonly Row[];
  readonly coordinates?: Coordinates;
  readonly assumptions: readonly Assumption[];
}

export function countSymbols(rows: readonly Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { cells } of rows) {
    for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  return counts;
}

export function tooLarge(): Refusal {
  return new Refusal({ kind: "too-large", limit: MAX_SIDE });
}

export function ragged(line: number, length: number, expected: number): Refusal {
  return new Refusal({ kind: "ragged-row", line, length, expected });
}

export function unknownSymbol(symbol: string, place: Place): Refusal {
  if (symbol === " ") return new Refusal({ kind: "missing-cell", ...place });
  return new Refusal({ kind: "unknown-character", ...place, character: excerpt(symbol) });
}

const EXCERPT_LENGTH = 40;

/** Text from the file, made fit for a sentence: short, and with nothing invisible in it. */
export function excerpt(text: string): string {
  const shown = text
    .slice(0, EXCERPT_LENGTH)
    .replaceAll("\t", " ")
    .replace(/\p{C}/gu, (hidden) => {
      const code = hidden.codePointAt(0) ?? 0;
      return `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    });
  return text.length > EXCERPT_LENGTH ? `${shown}…` : shown;
}

/** The rows are judged by their usual length, so that a damaged first row takes the blame. */
export function checkRectangle(rows: readonly Row[]): void {
  if (rows.length === 0) throw new Refusal({ kind: "no-grid" });
  const width = commonest(rows.map((row) => row.cells.length));
  if (rows.length > MAX_SIDE || width > MAX_SIDE) throw tooLarge();
  const odd = rows.find((row) => row.cells.length !== width);
  if (odd) throw ragged(odd.locate(0).line, odd.cells.length, width);
}
