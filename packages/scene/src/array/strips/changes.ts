import type { Slot } from "../types";
import type { Glance } from "./glance";

/** What a slot holds now and held before. Undefined where there is no such element. */
export interface Change {
  readonly index: number;
  readonly text: string | undefined;
  readonly before: string | undefined;
}

/** What an element of one of the sequences holds, or held before the latest steps. */
export type TextAt = (sequence: number, index: number) => readonly (string | undefined)[];

/** The element that this one was just copied from, if one that was read had its value. */
export function sourceOf(
  glance: Glance,
  sequence: number,
  { index, text }: Change,
  textsAt: TextAt,
): Slot["from"] {
  if (!text) return undefined;
  for (const source of glance.sourcesOf(sequence, index))
    if (textsAt(...source).includes(text)) return source;
  return undefined;
}

/** The first index of a window of so many, which moves only when `focus` would leave it. */
export function windowStart(at: number, size: number, count: number, focus: number | null): number {
  const isLost = focus !== null && (focus < at || focus >= at + size);
  const start = isLost ? focus - Math.floor(size / 2) : at;
  return Math.max(0, Math.min(start, count - size));
}
