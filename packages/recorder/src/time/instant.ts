/** Just before a line runs, where a debugger stops. The step after `step` has been begun. */
export interface Stop {
  /** How many steps are done. */
  readonly step: number;
  /** 0 at the start of the next step, or else the number of one of its parts: see `Points`. */
  readonly part: number;
}

/** A point in a run: just after the step with this number, or a stop. */
export type Instant = number | Stop;

export function isStop(instant: Instant): instant is Stop {
  return typeof instant !== "number";
}

export function stepsDone(instant: Instant): number {
  return isStop(instant) ? instant.step : instant;
}

export function compareInstants(a: Instant, b: Instant): number {
  const partOf = (instant: Instant): number => (isStop(instant) ? instant.part : -1);
  return stepsDone(a) - stepsDone(b) || partOf(a) - partOf(b);
}
