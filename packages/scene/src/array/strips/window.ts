/** The part of a sequence that is on screen. */
export interface View {
  readonly first: number;
  readonly count: number;
}

export const indexesIn = ({ first, count }: View): number[] =>
  Array.from({ length: Math.max(0, count) }, (_, i) => first + i);
