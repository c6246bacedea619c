/** How often each value comes, in the order in which they first do. */
export function tally<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The earliest wins a tie, and no values give 0. */
export function commonest(values: Iterable<number>): number {
  let [best, most] = [0, 0];
  for (const [value, count] of tally(values)) if (count > most) [best, most] = [value, count];
  return best;
}
