/** Where a view of `shown` out of `total` begins. It moves only if `focus` would be at its edge. */
export function windowStart(
  start: number,
  shown: number,
  total: number,
  focus: number | null = null,
): number {
  const margin = shown > 4 ? 1 : 0;
  const isOutside =
    focus !== null && (focus < start + margin || focus > start + shown - 1 - margin);
  const wanted = isOutside ? Math.round(focus - (shown - 1) / 2) : start;
  return Math.max(0, Math.min(wanted, total - shown));
}
