import type { StepPoint } from "@mazestep/compiler";
import { ANY_DEPTH, Register, type Machine } from "@mazestep/machine";
import type { ByteRange } from "../values/datum";
import type { Reader } from "../values/reader";
import { MAX_STEPS } from "./limits";
import { NO_EVENTS, type Catch, type Events, type Order, type Probe } from "./probe";

/** Gathers one probe's events, as it is told of them. It allocates nothing for an event. */
export class Catcher {
  /** One whose probe lies `within` this one's, and is fired by its events. */
  inner: Catcher | null = null;
  // Copied, since probes come in many shapes and these are read millions of times.
  private readonly from: number;
  private readonly to: number;
  readonly maxDepth: number;
  private readonly measure: NonNullable<Probe["measure"]> | null;
  private readonly baseDepth: number;
  private readonly writes: readonly ByteRange[];
  private readonly onlyChanges: boolean;
  private readonly isListed: boolean;
  private readonly memory: Machine["state"]["memory"];

  private events: Events = NO_EVENTS;
  /** With `onlyChanges`, what each of `writes` holds: see `contents`. */
  private known: Uint8Array[] = [];
  /** The latest event. It is entered when the next comes, since its step may fire again. */
  private latest = 0;
  private value = 0;
  private count = 0;
  private least = 0;
  private greatest = 0;
  private isDue = false;

  constructor(
    { probe, isListed }: Order,
    private readonly machine: Machine,
    private readonly live: Reader,
  ) {
    this.from = probe.from ?? 0;
    this.to = Math.min(probe.to ?? MAX_STEPS, MAX_STEPS);
    this.maxDepth = probe.maxDepth ?? ANY_DEPTH;
    this.measure = probe.measure ?? null;
    this.baseDepth = probe.baseDepth ?? 0;
    this.writes = (probe.writes ?? []).map(({ address, size }) => ({ address, size }));
    this.onlyChanges = probe.onlyChanges ?? false;
    this.isListed = isListed;
    this.memory = machine.state.memory;
  }

  begin(): void {
    this.latest = this.count = 0;
    this.isDue = false;
    if (this.isListed) this.events = { steps: [], values: [] };
    if (this.onlyChanges) this.known = this.writes.map((range) => this.contents(range));
  }

  /** `leaving` is how many of the frames are about to go. */
  fire(point: StepPoint | null, leaving: number): void {
    const { measure } = this;
    const { registers } = this.memory;
    const step = registers[Register.step];
    const depth = registers[Register.depth];
    if (step < this.from || step > this.to || depth > this.maxDepth) return;
    const value = measure === null ? depth - leaving - this.baseDepth : measure(this.live, point);
    if (value === null) return;
    if (step !== this.latest) this.enterLatest();
    this.latest = step;
    this.value = value;
    this.inner?.fire(point, leaving);
  }

  wrote(address: number, size: number): void {
    const { writes } = this;
    for (let i = 0; i < writes.length; i++) {
      const own = writes[i];
      if (address >= own.address + own.size || own.address >= address + size) continue;
      if (!this.onlyChanges || this.refresh(i, address, size)) this.fireAfterStep();
    }
  }

  fireAfterStep(): void {
    this.isDue = true;
    this.machine.settleAfterStep();
  }

  settled(): void {
    if (!this.isDue) return;
    this.isDue = false;
    this.fire(null, 0);
  }

  finish(): Catch {
    this.enterLatest();
    const { count, least, greatest, events } = this;
    const tally = count > 0 ? { count, least, greatest } : NO_EVENTS.tally;
    return { steps: events.steps, values: events.values, tally };
  }

  private enterLatest(): void {
    const { latest, value, count } = this;
    if (latest === 0) return;
    if (count === 0 || value < this.least) this.least = value;
    if (count === 0 || value > this.greatest) this.greatest = value;
    this.count = count + 1;
    if (!this.isListed) return;
    this.events.steps.push(latest);
    this.events.values.push(value);
  }

  /** The bytes, then their shadow: giving a value to an uninitialised zero is a change. */
  private contents({ address, size }: ByteRange): Uint8Array {
    const { bytes, shadow } = this.memory;
    const contents = new Uint8Array(2 * size);
    contents.set(bytes.subarray(address, address + size));
    contents.set(shadow.subarray(address, address + size), size);
    return contents;
  }

  private refresh(index: number, address: number, size: number): boolean {
    const { bytes, shadow } = this.memory;
    const [own, known] = [this.writes[index], this.known[index]];
    const start = Math.max(address, own.address);
    const end = Math.min(address + size, own.address + own.size);
    const offset = -own.address;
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
