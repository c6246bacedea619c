/** Compares deeply. The order of keys does not count, and an undefined entry counts as absent. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!(a instanceof Object && b instanceof Object)) return false;
  if (a instanceof Uint8Array && b instanceof Uint8Array)
    return a.length === b.length && a.every((byte, index) => byte === b[index]);
  return Object.keys({ ...a, ...b }).every((key) =>
    isSameValue(Reflect.get(a, key), Reflect.get(b, key)),
  );
}
