import type { Binding } from "./binding";

/** What a cell is to a search. */
export const Ground = { open: 0, wall: 1, visited: 2 } as const;
export type Ground = (typeof Ground)[keyof typeof Ground];

/** Whether the frontier is the route so far. */
export function isRoute({ rule }: Pick<Binding, "rule">): boolean {
  return rule === "rising-marks" || rule === "visit-once" || rule === "explicit-stack";
}

/** A grid's value as the program writes it, without quotes. */
export function valueText(value: number, isText: boolean): string {
  return isText && value >= 32 && value < 127 ? String.fromCharCode(value) : String(value);
}
