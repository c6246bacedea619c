// What reads and prints, in C and in C++.
import type { Piece } from "@mazestep/compiler";
import { argumentsOf, around, calledName, isBinary, rootOf, within } from "./pieces";
import { spelling } from "./types";

const PRINTING = /^(?:f?printf|f?puts|putchar|f?putc)$/;
const READING = /^(?:f?scanf|f?gets|getchar|f?getc|getline)$/;
const CONVERSION = /%([-+ #0]*\d*)(?:\.(\d*))?(hh|h|ll|l|L|z)?(\[\^?\]?[^\]]*\]|[a-zA-Z%])/g;

/** Which argument is the format. */
const FORMAT_INDEXES = new Map(
  Object.entries({
    printf: 0,
    scanf: 0,
    fprintf: 1,
    fscanf: 1,
    sprintf: 1,
    sscanf: 1,
    snprintf: 2,
  }),
);

const isOnStream = (piece: Piece | null, operator: string): boolean =>
  piece !== null && isBinary(piece, operator) && spelling(piece).includes("stream");

export const isPrinting = (piece: Piece): boolean =>
  PRINTING.test(calledName(piece) ?? "") || isOnStream(piece, "<<");

export const isReading = (piece: Piece): boolean =>
  READING.test(calledName(piece) ?? "") || isOnStream(piece, ">>");

export const prints = (piece: Piece): boolean => within(piece).some(isPrinting);
export const reads = (piece: Piece): boolean => within(piece).some(isReading);
export const isPrinted = (piece: Piece): boolean => around(piece).some(isPrinting);

/** Whether input is stored under this name. */
export function isReadInto(name: Piece): boolean {
  const reading = around(name).find(isReading);
  const bare = (part: Piece): Piece => (part.operator?.text === "&" ? part.parts[0] : part);
  return reading?.parts.some((part) => rootOf(bare(part)) === name) ?? false;
}

/** One `%…` of a format. `from` and `to` are offsets in the literal as it is written. */
export interface Conversion {
  readonly literal: Piece;
  readonly from: number;
  readonly to: number;
  /** Its flags and width. */
  readonly width: string;
  readonly precision: string | undefined;
  readonly letter: string;
  readonly isScanned: boolean;
  readonly argument: Piece | undefined;
}

/** None unless the piece calls `printf`, `scanf` or one of their kind. */
export function conversionsOf(call: Piece): Conversion[] {
  const name = calledName(call) ?? "";
  const format = FORMAT_INDEXES.get(name);
  if (format === undefined) return [];
  const [literal, ...values] = argumentsOf(call).slice(format);
  if (literal?.kind !== "string") return [];
  return [...literal.text.matchAll(CONVERSION)]
    .filter((match) => match[4] !== "%")
    .map(({ 0: whole, 1: width, 2: precision, 4: letter, index: from }, position) => ({
      literal,
      from,
      to: from + whole.length,
      width,
      precision,
      letter,
      isScanned: name.endsWith("scanf"),
      argument: values.at(position),
    }));
}
