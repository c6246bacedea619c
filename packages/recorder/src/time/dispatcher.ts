import type { StepPoint } from "@mazestep/compiler";
import {
  ANY_DEPTH,
  Count,
  Flag,
  SILENT_LISTENER,
  type Listener,
  type Machine,
} from "@mazestep/machine";
import type { ByteRange } from "../values/datum";
import type { Reader } from "../values/reader";
import { Catcher } from "./catcher";
import { Counter } from "./counter";
import { isPart } from "./points";
import type { Catch, Order, Probe } from "./probe";

/** What one catcher wants at one point. */
interface Interest {
  readonly catcher: Catcher;
  /** Null at a return. */
  readonly point: StepPoint | null;
  readonly isAfter: boolean;
}

/** Puts probes in place, and hands what the machine reports to those that asked for it. */
export class Dispatcher implements Listener {
  /** One for each order. */
  private readonly gatherers: readonly (Catcher | Counter)[];
  /** By pc. It is read millions of times, and a `Map` is slower. */
  private readonly interests: (Interest[] | undefined)[];
  private readonly flagged: { readonly pc: number; readonly flag: number }[] = [];
  /** By pc. */
  private readonly deepestTold = new Map<number, number>();
  private readonly watched: ByteRange[] = [];
  private readonly counters: Counter[] = [];
  private readonly writers: Catcher[] = [];
  /** Those that may wait for a step to be done. */
  private readonly waiters: Catcher[] = [];
  private readonly catchers = new Map<Probe | undefined, Catcher>();
  private hasParts = false;

  constructor(
    private readonly machine: Machine,
    live: Reader,
    private readonly orders: readonly Order[],
  ) {
    this.interests = new Array<Interest[] | undefined>(machine.state.map.steps.length);
    this.gatherers = orders.map((order) =>
      !order.isListed && Counter.canTally(order.probe)
        ? this.addCounter(new Counter(order.probe, machine))
        : this.addCatcher(new Catcher(order, machine, live), order.probe),
    );
  }

  serves(orders: readonly Order[]): boolean {
    return orders.length === this.orders.length && orders.every((one, i) => one === this.orders[i]);
  }

  /** Has `run` move the machine with the probes in place, and returns what each of them caught. */
  during(run: () => void): Catch[] {
    this.begin();
    this.listenTo(run);
    return this.finish();
  }

  /** These three do the same for a run in slices. The machine must stand at its start. */
  begin(): void {
    for (const gatherer of this.gatherers) gatherer.begin();
  }

  listenTo<Result>(slice: () => Result): Result {
    for (const counter of this.counters) counter.resetCounts();
    this.arm(true);
    try {
      return slice();
    } finally {
      this.arm(false);
      for (const counter of this.counters) counter.takeCounts();
    }
  }

  finish(): Catch[] {
    return this.gatherers.map((gatherer) => gatherer.finish());
  }

  reached(pc: number): void {
    const interests = this.interests[pc];
    if (interests === undefined) return;
    for (let i = 0; i < interests.length; i++) {
      const { catcher, point, isAfter } = interests[i];
      if (isAfter) catcher.fireAfterStep();
      else catcher.fire(point, point === null ? 1 : 0);
    }
  }

  wrote(address: number, size: number): void {
    const { writers } = this;
    for (let i = 0; i < writers.length; i++) writers[i].wrote(address, size);
  }

  settled(): void {
    const { waiters } = this;
    for (let i = 0; i < waiters.length; i++) waiters[i].settled();
  }

  private arm(isOn: boolean): void {
    const { audience } = this.machine;
    const flags = audience.flaggedPoints;
    audience.listener = isOn ? this : SILENT_LISTENER;
    audience.flagsParts = isOn && this.hasParts;
    for (const { pc, flag } of this.flagged) flags[pc] = isOn ? flags[pc] | flag : Flag.none;
    for (const [pc, depth] of this.deepestTold)
      audience.counts[pc * Count.words + Count.deepestTold] = isOn ? depth : ANY_DEPTH;
    for (const { address, size } of this.watched) audience.watch(address, size, isOn);
  }

  private addCounter(counter: Counter): Counter {
    for (const pc of counter.pcs) this.flagged.push({ pc, flag: Flag.counted });
    this.counters.push(counter);
    return counter;
  }

  private addCatcher(catcher: Catcher, probe: Probe): Catcher {
    const outer = this.catchers.get(probe.within);
    this.catchers.set(probe, catcher);
    if (outer && !outer.inner) return (outer.inner = catcher);
    const { points = [], after = [], returns = [], writes = [] } = probe;
    const { map } = this.machine.state;
    const listen = (pc: number, point: StepPoint | null, isAfter: boolean): void => {
      this.hasParts ||= point !== null && isPart(point);
      this.flagged.push({ pc, flag: Flag.told });
      this.deepestTold.set(pc, Math.max(catcher.maxDepth, this.deepestTold.get(pc) ?? 0));
      (this.interests[pc] ??= []).push({ catcher, point, isAfter });
    };
    for (const point of points) listen(map.pcOf(point), point, false);
    for (const point of after) listen(map.pcOf(point), point, true);
    for (const code of returns) listen(map.leavePoint(code), null, false);
    this.watched.push(...writes);
    if (writes.length > 0) this.writers.push(catcher);
    if (writes.length + after.length > 0) this.waiters.push(catcher);
    return catcher;
  }
}
