import type { Reader, Sequence } from "@mazestep/recorder";
import { Rows } from "../../shapes/rows";
import { datumOf, type Activation } from "../../shapes/variables";
import { usedOf } from "../habits/extent";
import { textOf } from "../habits/habits";
import type { Stack } from "../habits/stacking";
import { topOf } from "../strips/progress";
import { indexesIn } from "../strips/window";

/** One stack at one step: so many of its elements, from the index `bottom` up. */
export interface Filled {
  readonly elements: Sequence;
  readonly bottom: number;
  readonly count: number;
}

/** Null while it does not exist. */
export function filledIn(
  reader: Reader,
  stack: Stack,
  calls: readonly Activation[],
): Filled | null {
  const { variable, row, counting } = stack;
  const rows = Rows.of(reader, datumOf(reader, variable, calls), row === null ? 1 : undefined);
  const elements = rows?.row(row ?? 0);
  if (!elements) return null;
  if (!counting) return { elements, bottom: 0, count: usedOf(reader, elements, 0) };
  const { bottom } = counting;
  const top = topOf(reader, counting, elements, calls) ?? 0;
  return { elements, bottom, count: Math.max(0, top - bottom) };
}

/** At most so many values, from the place `first` up. */
export function textsOf(
  reader: Reader,
  filled: Filled | null,
  first: number,
  most: number,
): string[] {
  if (!filled) return [];
  const { elements, bottom, count } = filled;
  return indexesIn({ first, count: Math.min(most, count - first) }).map((place) =>
    textOf(reader, elements.at(bottom + place)),
  );
}
