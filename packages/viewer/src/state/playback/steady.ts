import { computed, type ComputedRef } from "vue";

type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function areEqual(before: Int32Array, latest: Int32Array): boolean {
  if (before.length !== latest.length) return false;
  for (let i = 0; i < latest.length; i++) if (before[i] !== latest[i]) return false;
  return true;
}

/**
 * Plain data equal to `latest`, which uses each part of `before` that has not changed. The engine
 * sends a new copy of everything, and Vue redraws whatever is not the same object.
 */
export function keepingEqual<Value>(before: unknown, latest: Value): Value {
  if (before === latest || typeof latest !== "object") return latest;
  if (Array.isArray(before) && Array.isArray(latest)) {
    const items = latest.map((item, i) => keepingEqual(before[i], item));
    const isSame = before.length === items.length && items.every((item, i) => item === before[i]);
    return (isSame ? before : items) as Value;
  }
  if (isRecord(before) && isRecord(latest)) {
    const [fields, names]: [Fields, string[]] = [{ ...latest }, Object.keys(latest)];
    let isSame = Object.keys(before).length === names.length;
    for (const name of names) {
      fields[name] = keepingEqual(before[name], latest[name]);
      isSame &&= fields[name] === before[name] && name in before;
    }
    return (isSame ? before : fields) as Value;
  }
  const areCells = before instanceof Int32Array && latest instanceof Int32Array;
  return areCells && areEqual(before, latest) ? (before as Value) : latest;
}

/** A computed value whose equal parts stay the same objects, so they redraw nothing and start no job. */
export function steady<Value>(derive: (before?: Value) => Value): ComputedRef<Value> {
  return computed((before?: Value): Value => keepingEqual(before, derive(before)));
}
