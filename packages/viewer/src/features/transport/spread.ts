/** Moves places, given in order, so that they stand `pitch` apart within `width` if they can. */
export function spread(places: readonly number[], pitch: number, width: number): number[] {
  const moved = [...places];
  const gap = Math.min(pitch, width / Math.max(1, places.length - 1));
  for (let i = 1; i < moved.length; i++) moved[i] = Math.max(moved[i], moved[i - 1] + gap);
  for (let i = moved.length - 1; i >= 0; i--)
    moved[i] = Math.min(moved[i], (moved.at(i + 1) ?? width + gap) - gap);
  return moved;
}
