import { diffArrays } from "diff";

/** A comparison gives up past this many changed lines, since its time grows as their square. */
const MAX_EDITS = 2000;

export const linesOf = (text: string): string[] => text.split(/\r?\n/);

/** A stretch where two texts differ: `before` stands from line index `at` of the first. */
export interface Hunk {
  readonly at: number;
  readonly before: string[];
  readonly afterAt: number;
  readonly after: string[];
}

export function hunksBetween(first: string, second: string): Hunk[] {
  return hunksOf(linesOf(first), linesOf(second));
}

export function hunksOf(a: string[], b: string[]): Hunk[] {
  const changes = diffArrays(a, b, { maxEditLength: MAX_EDITS });
  if (!changes) return [{ at: 0, before: a, afterAt: 0, after: b }];
  const hunks: Hunk[] = [];
  let [at, afterAt] = [0, 0];
  let open: Hunk | null = null;
  for (const { added, removed, value } of changes) {
    if (!added && !removed) open = null;
    else {
      if (!open) hunks.push((open = { at, before: [], afterAt, after: [] }));
      (added ? open.after : open.before).push(...value);
    }
    if (!added) at += value.length;
    if (!removed) afterAt += value.length;
  }
  return hunks;
}
