/** The part of a sequence that is on screen. */
export interface View {
  readonly first: number;
  readonly count: number;
}

export const indexesIn = ({ first, count }: View): number[] =>
  Array.from({ length: Math.max(0, count) }, (_, i) => first + i);

/** The first index of a window of so many, which moves only when `focus` would leave it. */
export function windowStart(at: number, size: number, count: number, focus: number | null): number {
  const isLost = focus !== null && (focus < at || focus >= at + size);
  const start = isLost ? focus - Math.floor(size / 2) : at;
  return Math.max(0, Math.min(start, count - size));
}
