import { INTERVAL } from "./checkpoints";
import { countWhile } from "./halving";
import type { ByteRange } from "../values/datum";
import { NO_EVENTS, type Catch, type Events, type Order, type Probe, type Tally } from "./probe";
import { finish, type Work } from "./work";

export interface Event {
  readonly step: number;
  readonly value: number;
}

export type Direction = 1 | -1;

/** What a track needs of its recording. */
interface Replayable {
  readonly length: number;
  replaying(interval: number, probe: Probe): Work<Catch>;
  /** The last step up to `step` that wrote to the words that these bytes lie in, or 0. */
  lastWrite(ranges: readonly ByteRange[], step: number): number;
  /** False if it is known, without replaying, that the interval leaves these bytes alone. */
  mayWrite(ranges: readonly ByteRange[], interval: number): boolean;
}

/** Intervals whose events are remembered. A lesson on a classroom maze fits whole. */
const CACHED_INTERVALS = 64;

/** Interval 0 has steps 1 to `INTERVAL`. */
export function intervalOf(step: number): number {
  return Math.floor(Math.max(0, step - 1) / INTERVAL);
}

/** How many of these steps, which are in order, come no later than `step`. */
const countUpTo = (steps: readonly number[], step: number): number =>
  countWhile(steps.length, (index) => steps[index] <= step);

/** A probe's events over the part of a run recorded so far. Intervals are replayed on demand. */
export class Track {
  private readonly tallies: (Tally | undefined)[] = [];
  private readonly cache = new Map<number, Events>();
  /** The events of intervals that take long to replay. They are never dropped. */
  private readonly costly = new Map<number, Events>();
  /** Set if only writes fire the probe, or nothing does. Memory then tells where there is nothing to replay for. */
  private readonly written: readonly ByteRange[] | undefined;
  readonly listing: Order;
  private readonly tallying: Order;

  constructor(
    private readonly recording: Replayable,
    readonly probe: Probe,
  ) {
    const { points = [], after = [], returns = [], writes = [] } = probe;
    this.written = points.length + after.length + returns.length === 0 ? writes : undefined;
    this.listing = { probe, isListed: true };
    this.tallying = { probe, isListed: false };
  }

  /** Recording pushes nothing out of a full cache: the user is more likely to be where they last looked. */
  orderFor(interval: number): Order {
    const { from = 0, to = Infinity } = this.probe;
    const isWhole = from <= interval * INTERVAL + 1 && to >= (interval + 1) * INTERVAL;
    return isWhole && this.cache.size === CACHED_INTERVALS ? this.tallying : this.listing;
  }

  /** Takes an interval's events. The recording calls this as it goes, for tracks that follow it. */
  accept(interval: number, caught: Catch): void {
    this.tallies[interval] = caught.tally;
    if (caught.steps.length > 0 && this.cache.size < CACHED_INTERVALS)
      this.cache.set(interval, caught);
  }

  /** The same for a heavy interval, whose events must have been listed. */
  acceptForGood(interval: number, caught: Catch): void {
    this.tallies[interval] = caught.tally;
    this.costly.set(interval, caught);
  }

  eventsIn(interval: number): Events {
    if (this.tallies[interval]?.count === 0) return NO_EVENTS;
    const cached = this.cache.get(interval) ?? this.costly.get(interval);
    if (cached) return cached;
    return this.remember(interval, finish(this.replaying(interval)));
  }

  /** The same in slices. Only a first replay can pause, since a probe may remember how far it has got. */
  *awaitEventsIn(interval: number): Work<Events> {
    if (this.tallies[interval]) return this.eventsIn(interval);
    const caught = yield* this.replaying(interval);
    return this.tallies[interval] ? this.eventsIn(interval) : this.remember(interval, caught);
  }

  /** Whether it takes a replay to count the events of this interval. */
  lacks(interval: number): boolean {
    return !this.tallies[interval] && this.mayFireIn(interval);
  }

  /** One tally per interval, up to the one that holds `step`. */
  *talliesUpTo(step: number = this.recording.length): Work<Tally[]> {
    const tallies: Tally[] = [];
    const last = intervalOf(Math.min(step, this.recording.length));
    while (tallies.length <= last) {
      const tally = this.tallies[tallies.length];
      if (tally) tallies.push(tally);
      else yield void (yield* this.awaitEventsIn(tallies.length));
    }
    return tallies;
  }

  /** The count and the greatest value of the events at or before `step`. */
  *upTo(step: number = this.recording.length): Work<{ count: number; greatest: number }> {
    const tallies = yield* this.talliesUpTo(step);
    const cut = step < this.recording.length ? tallies.pop() : null;
    const { steps, values } = cut ? this.eventsIn(tallies.length) : NO_EVENTS;
    const last = countUpTo(steps, step);
    let count = last;
    let greatest = 0;
    for (const tally of tallies) {
      count += tally.count;
      greatest = Math.max(greatest, tally.greatest);
    }
    if (cut && cut.greatest > greatest)
      for (let i = 0; i < last; i++) greatest = Math.max(greatest, values[i]);
    return { count, greatest };
  }

  /**
   * How many events come after `from` and no later than `to`, counting at most `most`, and the last
   * of those. Only the intervals between the two steps are looked at.
   */
  *between(
    from: number,
    to: number,
    most: number = Infinity,
  ): Work<{ count: number; last: number | null }> {
    let count = 0;
    let final: number | null = null;
    const within = (interval: number): number[] => {
      const { steps } = this.eventsIn(interval);
      return steps.slice(countUpTo(steps, from), countUpTo(steps, to));
    };
    const [first, end] = [intervalOf(from + 1), intervalOf(Math.min(to, this.recording.length))];
    let taken = 0;
    for (let interval = first; from < to && interval <= end && count < most; interval++) {
      const tally = interval > first && interval < end ? this.tallies[interval] : undefined;
      if (!tally) yield* this.awaitEventsIn(interval);
      const found = Math.min(most - count, tally?.count ?? within(interval).length);
      if (found > 0) [final, taken, count] = [interval, found, count + found];
      if (!tally) yield;
    }
    return { count, last: final === null ? null : within(final)[taken - 1] };
  }

  /** Counts from 1. */
  *nth(n: number): Work<Event | null> {
    let left = n;
    for (let interval = 0; left >= 1 && interval <= intervalOf(this.recording.length); interval++) {
      if (!this.tallies[interval]) yield void (yield* this.awaitEventsIn(interval));
      const count = this.tallies[interval]?.count ?? 0;
      if (left <= count) {
        const { steps, values } = this.eventsIn(interval);
        return { step: steps[left - 1], value: values[left - 1] };
      }
      left -= count;
    }
    return null;
  }

  /** The nearest event strictly after or before `step`, of those with a value up to `atMost`. */
  *find(step: number, direction: Direction, atMost: number = Infinity): Work<Event | null> {
    const last = intervalOf(this.recording.length);
    const first = direction > 0 ? intervalOf(step + 1) : intervalOf(this.latestBefore(step));
    for (let interval = first; interval >= 0 && interval <= last; interval += direction) {
      const tally = this.tallies[interval];
      if (tally && (tally.count === 0 || tally.least > atMost)) continue;
      const { steps, values } = yield* this.awaitEventsIn(interval);
      const nearest = direction > 0 ? countUpTo(steps, step) : countUpTo(steps, step - 1) - 1;
      for (let i = nearest; i >= 0 && i < steps.length; i += direction)
        if (values[i] <= atMost) return { step: steps[i], value: values[i] };
      yield;
    }
    return null;
  }

  private *replaying(interval: number): Work<Catch> {
    if (!this.mayFireIn(interval)) return NO_EVENTS;
    return yield* this.recording.replaying(interval, this.probe);
  }

  private remember(interval: number, caught: Catch): Events {
    const [oldest] = this.cache.keys();
    if (caught.steps.length > 0 && this.cache.size === CACHED_INTERVALS) this.cache.delete(oldest);
    this.accept(interval, caught);
    return caught;
  }

  private mayFireIn(interval: number): boolean {
    const { recording, probe, written } = this;
    const { from = 0, to = Infinity } = probe;
    const isOutside = interval < intervalOf(from) || interval > intervalOf(to);
    if (isOutside || written?.length === 0) return false;
    return !written || recording.mayWrite(written, interval);
  }

  /** No event before `step` is later than this. */
  private latestBefore(step: number): number {
    const { recording, written } = this;
    const before = Math.max(0, Math.min(step - 1, recording.length));
    const isKnown = this.cache.has(intervalOf(before));
    return written && !isKnown ? recording.lastWrite(written, before) : before;
  }
}

/** The last event at or before `step`. */
export function latest(track: Track, step: number, atMost?: number): Event | null {
  return finish(track.find(step + 1, -1, atMost));
}

/** The first event after `step`, of those recorded so far. */
export function following(track: Track, step: number): Event | null {
  return finish(track.find(step, 1));
}

export function isEvent(track: Track, step: number): boolean {
  return finish(track.between(step - 1, step)).count > 0;
}
