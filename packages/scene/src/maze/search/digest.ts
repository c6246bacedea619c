import type { Probe } from "@mazestep/recorder";
import type { Search } from "./search";

/** At each move, a hash of the frontier's length and newest cell, and of the saved route. */
export function digestProbe({ bound, moveProbe }: Search): Probe {
  function digest(): number {
    let hash = bound.frontierLength;
    const mix = (value: number): void =>
      void (hash = Math.imul(hash ^ value, 0x01000193) + (hash >>> 15));
    bound.newestCell()?.forEach(mix);
    bound.answer?.cells().forEach(mix);
    if (bound.pointing?.answer.isDangling) mix(-1);
    return hash;
  }
  return { ...moveProbe, measure: () => (moveProbe.measure() === null ? null : digest()) };
}
