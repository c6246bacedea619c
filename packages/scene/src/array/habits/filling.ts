import type { FunctionCode, Local } from "@mazestep/recorder";
import type { Study, Use } from "../../study/facts";
import { descentsOf, isPerCall, ownerOf } from "./recursion";

/** Each call writes the one element at its depth, as in `col[row] = c`. */
export interface Filling {
  readonly code: FunctionCode;
  /** The element's index is this parameter, plus `offset`. */
  readonly parameter: Local;
  readonly offset: number;
}

export function fillingOf(study: Study, { accesses }: Use): Filling | null {
  const writes = accesses.flatMap(({ isWrite, call, col }) => {
    const owner = isWrite ? ownerOf(study, call) : null;
    return owner?.values.length ? [{ owner, col }] : [];
  });
  const code = writes.at(0)?.owner.frame.code;
  if (!code || writes.every(({ col }) => col === writes[0].col)) return null;
  const own = writes.filter(({ owner }) => owner.frame.code === code);
  const descents = descentsOf(study, code);
  for (const [i, parameter] of code.parameters.entries()) {
    const valueIn = ({ values }: (typeof own)[number]["owner"]): number => values[i] ?? NaN;
    const offset = own[0].col - valueIn(own[0].owner);
    const rises = descents.map(([parent, child]) => valueIn(child) - valueIn(parent));
    const isDepth = rises.includes(1) && rises.every((by) => by === 0 || by === 1);
    const isFilled = own.every(({ owner, col }) => col === valueIn(owner) + offset);
    if (isDepth && isFilled && Math.abs(offset) <= 1) return { code, parameter, offset };
  }
  return null;
}

/** Of the recursion's changes, at least this share put back what their call found. */
const LEAST_UNDONE = 0.2;

/** Whether calls change it, go deeper, and then put back what they found. */
export function isBacktracked(study: Study, { variable, accesses, resizes }: Use): boolean {
  if (isPerCall(study, variable)) return false;
  if (resizes.some(({ by, call }) => by === -1 && call.isInRecursion)) return true;
  const found = new Map<string, number | null>();
  let [changes, undone] = [0, 0];
  for (const { isWrite, call, col, value, was } of accesses) {
    const owner = isWrite && value !== was ? ownerOf(study, call) : null;
    if (!owner) continue;
    const key = `${owner.frame.entered} ${col}`;
    if (!found.has(key)) found.set(key, was);
    else if (found.get(key) === value) undone++;
    changes++;
  }
  return undone > 0 && undone >= LEAST_UNDONE * changes;
}
