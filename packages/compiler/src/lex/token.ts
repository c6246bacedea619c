import type { Span } from "./source-text";

/** A `stray` is no part of C, which matters only if it survives preprocessing. */
export type TokenKind =
  | "name"
  /** A macro's name met inside its own expansion, which is never expanded again. */
  | "spent-name"
  /** A word that a dialect reserves beyond C's. */
  | "keyword"
  | "number"
  | "character"
  | "string"
  | "punctuator"
  | "stray"
  | "end";

/** What stands between a token and the one before it. */
export type Gap = "none" | "space" | "line";

export interface Token extends Span {
  readonly kind: TokenKind;
  readonly text: string;
  readonly gap: Gap;
  /** On the `{` of a packed struct: the most that its members are aligned to. */
  readonly packing?: number;
}

export function makeToken(kind: TokenKind, text: string, gap: Gap, at: Span): Token {
  return { kind, text, gap, source: at.source, start: at.start, end: at.end };
}

/** The tokens as they were written, with each gap as one space. */
export function spell(tokens: readonly Token[]): string {
  return tokens.map(({ text, gap }, i) => (i > 0 && gap !== "none" ? ` ${text}` : text)).join("");
}
