import type { LessonChoice } from "@mazestep/project";
import type { Phrase } from "../view/notices";
import { differing, only, type Parts } from "./parts";

/** The parts that a step changes, on one side of it, and what was on show there. */
export interface State {
  readonly parts: Parts;
  readonly choice: LessonChoice;
}

export interface Step {
  readonly label: Phrase;
  readonly before: State;
  readonly after: State;
}

/** One project's steps. In both lists the nearest one is last. */
export interface History {
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
}

export const NO_HISTORY: History = { done: [], undone: [] };

/** Past either limit, the oldest steps are forgotten. The largest maze takes a megabyte a step. */
const MAX_STEPS = 1000;
const MAX_BYTES = 128 * 2 ** 20;

const UNDOING: Phrase = { key: "editing.undoing" };
const ELSEWHERE: Phrase = { key: "editing.elsewhere" };

/** The step from one whole state to another, or null if they are the same. */
export function stepBetween(label: Phrase, before: State, after: State): Step | null {
  const names = [...before.parts.keys(), ...after.parts.keys()];
  const changed = differing(before.parts, after.parts, names);
  if (changed.length === 0) return null;
  const narrowed = ({ parts, choice }: State): State => ({ parts: only(parts, changed), choice });
  return { label, before: narrowed(before), after: narrowed(after) };
}

function joined(first: Step, second: Step): Step {
  return {
    label: first.label,
    before: { ...first.before, parts: new Map([...second.before.parts, ...first.before.parts]) },
    after: { ...second.after, parts: new Map([...first.after.parts, ...second.after.parts]) },
  };
}

/** Joins this step to the latest one, so that both are undone together. */
export function extended({ done }: History, step: Step): History {
  return { done: [...done.slice(0, -1), joined(done[done.length - 1], step)], undone: [] };
}

/**
 * A change after an undo drops nothing. What was undone goes back into the past, followed by one
 * step that undid it all, so undoing still passes through every state that there was.
 */
export function recorded({ done, undone }: History, step: Step): History {
  const detour = [...undone].reverse();
  if (detour.length > 0) {
    const { before, after } = detour.reduce(joined);
    detour.push({ label: UNDOING, before: after, after: before });
  }
  return { done: withinLimits([...done, ...detour, step]), undone: [] };
}

/**
 * What an undo takes back. Another tab, or another lesson on the same maze, may have changed
 * the latest step's parts since. That change then comes first, so that nothing is written over.
 */
export function nextToUndo(step: Step, now: Parts): Step {
  const { parts, choice } = step.after;
  const since = { parts: only(now, parts.keys()), choice };
  return stepBetween(ELSEWHERE, step.after, since) ?? step;
}

export function afterUndoing({ done, undone }: History, step: Step): History {
  return { done: step === done.at(-1) ? done.slice(0, -1) : done, undone: [...undone, step] };
}

/** Undoing the redone step will bring back the parts as they are now, whoever changed them last. */
export function afterRedoing({ done, undone }: History, now: Parts): History {
  const step = undone[undone.length - 1];
  const before = { ...step.before, parts: only(now, step.before.parts.keys()) };
  return { done: [...done, { ...step, before }], undone: undone.slice(0, -1) };
}

/** Roughly how many bytes `value` does not share with `other`. */
function bytesIn(value: unknown, other: unknown): number {
  if (value === other) return 0;
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  if (!(value instanceof Object)) return 0;
  return Object.entries(value).reduce(
    (sum, [key, each]) => sum + bytesIn(each, other instanceof Object && Reflect.get(other, key)),
    0,
  );
}

const weights = new WeakMap<Step, number>();

function weightOf(step: Step): number {
  const { before, after } = step;
  const weight =
    weights.get(step) ?? bytesIn(Object.fromEntries(before.parts), Object.fromEntries(after.parts));
  weights.set(step, weight);
  return weight;
}

function withinLimits(steps: readonly Step[]): readonly Step[] {
  let [count, bytes] = [1, 0];
  for (; count < Math.min(steps.length, MAX_STEPS); count++) {
    bytes += weightOf(steps[steps.length - count]);
    if (bytes > MAX_BYTES) break;
  }
  return steps.slice(-count);
}
