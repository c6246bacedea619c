import type { Strip } from "@mazestep/debugger";

/** A longer value is cut, and its tooltip has the rest. */
const MAX_COLUMNS = 20;

/** How many characters the widest cell has, for each set of strips that scroll together. */
export function widthsOf(strips: readonly (Strip | null)[]): Map<string, number> {
  const widths = new Map<string, number>();
  for (const { key, cells } of strips.filter((strip) => strip !== null)) {
    const widest = Math.max(widths.get(key) ?? 1, ...cells.map(({ text }) => text.length));
    widths.set(key, Math.min(widest, MAX_COLUMNS));
  }
  return widths;
}

/** How many cells of so many columns fit in `room` characters, beside the arrows if it scrolls. */
export function cellsThatFit(
  { first, count, total }: Strip,
  columns: number,
  room: number,
): number {
  const fit = (free: number): number => Math.max(1, Math.floor(free / (columns + 1)));
  if (first === 0 && count === total && fit(room) >= total) return total;
  const index = first > 0 ? String(first).length : 0;
  return Math.min(count, fit(room - 4 - index));
}
