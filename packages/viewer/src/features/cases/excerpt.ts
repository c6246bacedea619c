import type { Word } from "@mazestep/repair";
import { piecesOf, type Piece } from "../../state/answers/pieces";

/** So much of a long output is shown on each side of the place where it differs. */
const LINES = 30;
const CHARACTERS = 1500;

export interface Excerpt {
  readonly before: readonly Piece[];
  /** Null where the text has ended. */
  readonly marked: Piece | null;
  readonly after: readonly Piece[];
  readonly isCutBefore: boolean;
  readonly isCutAfter: boolean;
}

/** The text around a word, or its end for null, or its start where nothing differs. */
export function excerptOf(text: string, word: Word | null | undefined): Excerpt {
  const edge = word === null ? text.trimEnd().length : 0;
  const { start, end } = word ?? { start: edge, end: edge };
  const head = text
    .slice(Math.max(0, start - CHARACTERS), start)
    .split("\n")
    .slice(-LINES)
    .join("\n");
  const tail = text
    .slice(end, end + CHARACTERS)
    .split("\n", LINES)
    .join("\n");
  return {
    before: piecesOf(head, start - head.length),
    marked: word ? { text: word.text.slice(0, CHARACTERS), start } : null,
    after: piecesOf(tail.trimEnd(), end),
    isCutBefore: head.length < start,
    isCutAfter: end + tail.length < text.trimEnd().length,
  };
}
