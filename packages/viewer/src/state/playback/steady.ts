import { computed, type ComputedRef } from "vue";

/**
 * A computed value of plain data that stays the same object while its contents are equal. So a new
 * copy of the same data redraws nothing and starts no job.
 */
export function steady<Value>(derive: (before?: Value) => Value): ComputedRef<Value> {
  return computed((before?: Value): Value => {
    const latest = derive(before);
    const isSame = before !== undefined && JSON.stringify(before) === JSON.stringify(latest);
    return isSame ? before : latest;
  });
}
