/**
 * Where a view should start, along one axis, to show the point `at`. The view stays still while the
 * point is more than `margin` from its edges. Otherwise it centres on the point.
 */
export function startToShow(at: number, margin: number, start: number, size: number): number {
  return at - margin < start || at + margin > start + size ? at - size / 2 : start;
}
