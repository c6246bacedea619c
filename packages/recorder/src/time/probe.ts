import type { FunctionCode, StepPoint } from "@mazestep/compiler";
import type { ByteRange } from "../values/datum";
import type { Reader } from "../values/reader";

/** Which steps are events. A probe only reads, so it never changes the run or its step numbers. */
export interface Probe {
  /** Steps that come to these points. An entry or a resume has already changed the stack. */
  readonly points?: readonly StepPoint[];
  /** Steps that begin at these points, measured once the whole step is done. */
  readonly after?: readonly StepPoint[];
  /** Steps that return from these functions. The frame is still there, with its result. */
  readonly returns?: readonly FunctionCode[];
  /** Steps that write to these bytes. They are measured once the whole step is done. */
  readonly writes?: readonly ByteRange[];
  /** Passes over writes that leave the bytes as they were. */
  readonly onlyChanges?: boolean;
  /** Passes over steps that are deeper. At a point the machine does that, which costs next to nothing. */
  readonly maxDepth?: number;
  /** A probe that has all of this one's events. Where both run, this is asked only about those. */
  readonly within?: Probe;
  /** The first and last step to look at. */
  readonly from?: number;
  readonly to?: number;
  /**
   * Gives the event's value, or null for no event. The reader shows the run as the probe fires.
   * `point` is the one of `points` that was reached, if that is what fired it.
   *
   * Left out, the value is the depth that the event leaves, which is one less at a return. That is
   * far cheaper, since the machine can then count the events by itself: see `Counter`.
   */
  readonly measure?: (reader: Reader, point: StepPoint | null) => number | null;
  /** Is taken off that depth. */
  readonly baseDepth?: number;
}

/** Whether only a step that changes the depth can fire it. */
export function needsNewDepth({
  points = [],
  after = [],
  returns = [],
  writes = [],
}: Probe): boolean {
  const changesDepth = ({ kind }: StepPoint): boolean => kind === "enter" || kind === "resume";
  return returns.length + writes.length === 0 && [...points, ...after].every(changesDepth);
}

/** The events of one probe in one interval, in order. A step is at most one event. */
export interface Events {
  readonly steps: number[];
  readonly values: number[];
}

/** How many events an interval has, and the range of their values. */
export interface Tally {
  readonly count: number;
  readonly least: number;
  readonly greatest: number;
}

export interface Order {
  readonly probe: Probe;
  /**
   * Otherwise the events are only tallied, since listing millions costs more than finding them. All
   * the steps that are run must then lie between the probe's `from` and `to`.
   */
  readonly isListed: boolean;
}

export interface Catch extends Events {
  readonly tally: Tally;
}

export const NO_EVENTS: Catch = {
  steps: [],
  values: [],
  tally: { count: 0, least: Infinity, greatest: -Infinity },
};
