import type { FunctionCode, StepPoint } from "@mazestep/compiler";
import { Register, SILENT_LISTENER, type Listener, type Machine } from "@mazestep/machine";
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
  /** The first and last step to look at. */
  readonly from?: number;
  readonly to?: number;
  /**
   * Gives the event's value, or null for no event. The reader shows the run as the probe fires.
   * `point` is the one of `points` that was reached, if that is what fired it.
   */
  readonly measure?: (reader: Reader, point: StepPoint | null) => number | null;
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

/** With `isCounted`, the events are only tallied. Listing millions costs more than finding them. */
export type Order = Probe & { readonly isCounted?: boolean };

export interface Catch extends Events {
  readonly tally: Tally;
}

export const NO_EVENTS: Catch = {
  steps: [],
  values: [],
  tally: { count: 0, least: Infinity, greatest: -Infinity },
};

class Catcher {
  private readonly events: Events = { steps: [], values: [] };
  private readonly known: Uint8Array[];
  // Copied, since probes come in many shapes and these are read millions of times.
  private readonly from: number;
  private readonly to: number;
  private readonly measure: Probe["measure"];
  private readonly writes: readonly ByteRange[];
  private readonly isCounted: boolean;
  private readonly registers: Int32Array;
  /** The latest event. It is entered when the next comes, since its step may fire again. */
  private latest = 0;
  private value = 0;
  private count = 0;
  private least = 0;
  private greatest = 0;
  private isDue = false;

  constructor(
    readonly probe: Order,
    private readonly machine: Machine,
    private readonly live: Reader,
  ) {
    this.from = probe.from ?? 0;
    this.to = probe.to ?? Infinity;
    this.measure = probe.measure;
    this.isCounted = probe.isCounted ?? false;
    this.registers = machine.state.memory.registers;
    this.writes = probe.writes ?? [];
    this.known = probe.onlyChanges ? this.writes.map((range) => this.contents(range)) : [];
  }

  fire(point: StepPoint | null): void {
    const { from, to, measure } = this;
    const step = this.registers[Register.step];
    if (step < from || step > to) return;
    const value = measure ? measure(this.live, point) : 0;
    if (value === null) return;
    if (step !== this.latest) this.enterLatest();
    this.latest = step;
    this.value = value;
  }

  finish(): Catch {
    this.enterLatest();
    const { count, least, greatest } = this;
    const tally = count > 0 ? { count, least, greatest } : NO_EVENTS.tally;
    return { ...this.events, tally };
  }

  private enterLatest(): void {
    const { latest, value, count } = this;
    if (latest === 0) return;
    if (count === 0 || value < this.least) this.least = value;
    if (count === 0 || value > this.greatest) this.greatest = value;
    this.count = count + 1;
    if (this.isCounted) return;
    this.events.steps.push(latest);
    this.events.values.push(value);
  }

  wrote(address: number, size: number): void {
    const { writes, known } = this;
    for (let i = 0; i < writes.length; i++) {
      const start = Math.max(address, writes[i].address);
      const end = Math.min(address + size, writes[i].address + writes[i].size);
      if (start < end && (known.length === 0 || this.refresh(i, start, end))) this.fireAfterStep();
    }
  }

  fireAfterStep(): void {
    this.isDue = true;
    this.machine.settleAfterStep();
  }

  settled(): void {
    if (this.isDue) this.fire(null);
    this.isDue = false;
  }

  /** The bytes, then their shadow: giving a value to an uninitialised zero is a change. */
  private contents({ address, size }: ByteRange): Uint8Array {
    const { bytes, shadow } = this.machine.state.memory;
    const contents = new Uint8Array(2 * size);
    contents.set(bytes.subarray(address, address + size));
    contents.set(shadow.subarray(address, address + size), size);
    return contents;
  }

  private refresh(index: number, start: number, end: number): boolean {
    const { bytes, shadow } = this.machine.state.memory;
    const known = this.known[index];
    const offset = -this.writes[index].address;
    const shadowOffset = offset + known.length / 2;
    let hasChanged = false;
    for (let at = start; at < end; at++) {
      hasChanged ||= known[at + offset] !== bytes[at] || known[at + shadowOffset] !== shadow[at];
      known[at + offset] = bytes[at];
      known[at + shadowOffset] = shadow[at];
    }
    return hasChanged;
  }
}

interface Interest {
  readonly catcher: Catcher;
  readonly isAfter: boolean;
  readonly point: StepPoint | null;
}

/** A point that is flagged as unvisited is told of once, so noting visits hardly slows a replay. */
const Flag = { none: 0, probed: 1, unvisited: 2 } as const;

/** Hands what the machine reports to the catchers that asked for it. */
class Dispatcher implements Listener {
  readonly points: number[] = [];
  hasParts = false;
  /** By point. It is read millions of times, and a `Map` is slower. */
  private readonly interests: (Interest[] | undefined)[];
  private readonly writers: readonly Catcher[];
  private readonly flags: Uint8Array;

  constructor(
    private readonly catchers: readonly Catcher[],
    { state: { map }, audience }: Machine,
    private readonly firstVisits: Set<number> | null,
  ) {
    this.flags = audience.flaggedPoints;
    this.interests = new Array<Interest[] | undefined>(map.steps.length);
    this.writers = catchers.filter(({ probe }) => probe.writes);
    for (const catcher of catchers) {
      const { points = [], after = [], returns = [] } = catcher.probe;
      for (const point of points) this.listen(map.pcOf(point), { catcher, isAfter: false, point });
      for (const point of after) this.listen(map.pcOf(point), { catcher, isAfter: true, point });
      for (const code of returns)
        this.listen(map.leavePoint(code), { catcher, isAfter: false, point: null });
    }
  }

  reached(pc: number): void {
    const interests = this.interests[pc];
    if (this.flags[pc] === Flag.unvisited) {
      this.firstVisits?.add(pc);
      this.flags[pc] = interests ? Flag.probed : Flag.none;
    }
    if (!interests) return;
    for (let i = 0; i < interests.length; i++) {
      const { catcher, isAfter, point } = interests[i];
      if (isAfter) catcher.fireAfterStep();
      else catcher.fire(point);
    }
  }

  wrote(address: number, size: number): void {
    for (const catcher of this.writers) catcher.wrote(address, size);
  }

  settled(): void {
    for (const catcher of this.catchers) catcher.settled();
  }

  private listen(pc: number, interest: Interest): void {
    const kind = interest.point?.kind;
    this.hasParts ||= kind === "part" || kind === "brace";
    this.points.push(pc);
    (this.interests[pc] ??= []).push(interest);
  }
}

/**
 * Has `run` move the machine with the probes in place, and returns what each of them caught. The pc
 * of every point that it comes to is added to `visited`.
 */
export function withProbes(
  machine: Machine,
  live: Reader,
  probes: readonly Order[],
  run: () => void,
  visited: Set<number> | null = null,
): Catch[] {
  const { audience } = machine;
  const catchers = probes.map((probe) => new Catcher(probe, machine, live));
  const dispatcher = new Dispatcher(catchers, machine, visited);
  const arm = (isOn: boolean): void => {
    audience.listener = isOn ? dispatcher : SILENT_LISTENER;
    audience.flagsParts = isOn && dispatcher.hasParts;
    for (const point of dispatcher.points) audience.flaggedPoints[point] = Number(isOn);
    if (visited) audience.flaggedPoints.fill(isOn ? Flag.unvisited : Flag.none);
    for (const { writes = [] } of probes) {
      for (const { address, size } of writes) audience.watch(address, size, isOn);
    }
  };

  arm(true);
  try {
    run();
  } finally {
    arm(false);
  }
  return catchers.map((catcher) => catcher.finish());
}
