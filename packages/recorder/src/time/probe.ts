import type { FunctionCode, StepPoint } from "@mazestep/compiler";
import { SILENT_LISTENER, type Listener, type Machine } from "@mazestep/machine";

export interface ByteRange {
  readonly address: number;
  readonly size: number;
}

/** Which steps are events. A probe only reads, so it never changes the run or its step numbers. */
export interface Probe {
  /** Steps that begin at these points. An entry or a resume has already changed the stack. */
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
  /** Reads the machine as the probe fires, and gives the event's value, or null for no event. */
  readonly measure?: () => number | null;
}

/** The events of one probe in one interval, in order. A step is at most one event. */
export interface Events {
  readonly steps: number[];
  readonly values: number[];
}

class Catcher {
  readonly events: Events = { steps: [], values: [] };
  private readonly known: Uint8Array[];
  private isDue = false;

  constructor(
    readonly probe: Probe,
    private readonly machine: Machine,
  ) {
    this.known = probe.onlyChanges ? (probe.writes ?? []).map((range) => this.contents(range)) : [];
  }

  fire(): void {
    const { from = 0, to = Infinity, measure } = this.probe;
    const { step } = this.machine;
    if (step < from || step > to) return;
    const value = measure ? measure() : 0;
    if (value === null) return;
    const { steps, values } = this.events;
    if (steps[steps.length - 1] !== step) steps.push(step);
    values[steps.length - 1] = value;
  }

  wrote(address: number, size: number): void {
    const { writes = [], onlyChanges } = this.probe;
    for (let i = 0; i < writes.length; i++) {
      const start = Math.max(address, writes[i].address);
      const end = Math.min(address + size, writes[i].address + writes[i].size);
      if (start < end && (!onlyChanges || this.refresh(i, start, end))) this.fireAfterStep();
    }
  }

  fireAfterStep(): void {
    this.isDue = true;
    this.machine.settleAfterStep();
  }

  settled(): void {
    if (this.isDue) this.fire();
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
    const offset = -(this.probe.writes?.[index].address ?? 0);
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

/** Has `run` move the machine with the probes in place, and returns what each of them caught. */
export function withProbes(machine: Machine, probes: readonly Probe[], run: () => void): Events[] {
  const { audience } = machine;
  const { map } = machine.state;
  const catchers = probes.map((probe) => new Catcher(probe, machine));
  const writers = catchers.filter(({ probe }) => probe.writes);
  const byPoint = new Map<number, (() => void)[]>();
  const listen = (point: number, hear: () => void): void => {
    byPoint.set(point, [...(byPoint.get(point) ?? []), hear]);
  };
  for (const catcher of catchers) {
    const { points = [], after = [], returns = [] } = catcher.probe;
    const fire = (): void => catcher.fire();
    const fireAfterStep = (): void => catcher.fireAfterStep();
    for (const point of points) listen(map.pcOf(point), fire);
    for (const point of after) listen(map.pcOf(point), fireAfterStep);
    for (const code of returns) listen(map.leavePoint(code), fire);
  }
  const listener: Listener = {
    reached(point) {
      for (const hear of byPoint.get(point) ?? []) hear();
    },
    wrote(address, size) {
      for (const catcher of writers) catcher.wrote(address, size);
    },
    settled() {
      for (const catcher of catchers) catcher.settled();
    },
  };
  const arm = (isOn: boolean): void => {
    audience.listener = isOn ? listener : SILENT_LISTENER;
    for (const point of byPoint.keys()) audience.flaggedPoints[point] = Number(isOn);
    for (const { address, size } of probes.flatMap(({ writes = [] }) => writes)) {
      audience.watch(address, size, isOn);
    }
  };

  arm(true);
  try {
    run();
  } finally {
    arm(false);
  }
  return catchers.map(({ events }) => events);
}
