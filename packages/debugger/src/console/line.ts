/** An index into the 256 colours of xterm, or `#rrggbb`. Null is the console's own. */
export type Colour = number | string | null;

export interface Look {
  readonly ink: Colour;
  readonly ground: Colour;
  readonly isBold: boolean;
  readonly isUnderlined: boolean;
  readonly isInverse: boolean;
}

export interface Span {
  readonly text: string;
  /** Given for a character outside ASCII, whose width a font does not keep to. */
  readonly cells?: number;
  readonly look?: Look;
}

export interface OutputLine {
  readonly spans: readonly Span[];
  /** Of the byte with which its latest writing began: see `Console.stepOf`. */
  readonly offset: number;
}

/** Some rows of what has been printed. */
export interface Printed {
  readonly lines: readonly OutputLine[];
  readonly total: number;
  /** The row that was last written on. */
  readonly latest: number;
}
