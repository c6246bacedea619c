/** A part of an output that can be clicked, or the gap between two. `start` is its offset. */
export interface Piece {
  readonly text: string;
  readonly start: number;
}

/** A number is a piece by itself, so each one in `(3,4)` can be asked about. */
export function piecesOf(text: string, from: number = 0): Piece[] {
  return [...text.matchAll(/\s+|(?:(?<!\d)-)?\d+(?:\.\d+)?|[\p{L}_]+|\S/gu)].map((match) => ({
    text: match[0],
    start: from + match.index,
  }));
}

export const isWord = ({ text }: Piece): boolean => text.trim() !== "";

/** A space or a line end that differs must be seen. */
export const visible = (text: string): string =>
  text
    .replace(/\r\n?|\n/g, "↵")
    .replace(/\t/g, "⇥")
    .replace(/\s/g, "␣");
