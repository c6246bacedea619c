import type { Datum } from "@mazestep/recorder";
import type { Line } from "../stepping/line-points";
import type { Cause, Lead } from "./cause";

/** Just before one deed of a step. */
export interface When {
  readonly step: number;
  readonly index: number;
}

export const after = (step: number): When => ({ step, index: Infinity });

/** A piece of memory as it was read. */
export interface Reading {
  readonly kind: "memory";
  readonly name: string;
  readonly value: string;
  readonly datum: Datum;
  readonly when: When;
  readonly isInitialised: boolean;
  /** The pointer or reference that it was reached through. */
  readonly pointer: Reading | null;
}

/** A question as the engine follows it. It holds types and addresses, so it stays in the engine. */
export type Query =
  | Reading
  /** Of the call that returns in this step. */
  | { readonly kind: "result"; readonly step: number }
  | { readonly kind: "ran"; readonly when: When }
  | { readonly kind: "line"; readonly line: Line; readonly step: number }
  /** Why was nothing else printed before this byte of standard output? */
  | { readonly kind: "skipped"; readonly offset: number };

export type Hop = Cause<Query>;
export type Way = Lead<Query>;

export function wayTo(reading: Reading, isMinor: boolean = false): Way {
  return { label: { name: reading.name, value: reading.value }, isMinor, query: reading };
}

export const minor = (way: Way): Way => ({ ...way, isMinor: true });

export function whyItRan({ step, index }: When, isMinor: boolean = true): Way {
  return { label: "ran", isMinor, query: { kind: "ran", when: { step, index } } };
}
