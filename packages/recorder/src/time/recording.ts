import { compile } from "@mazestep/compiler";
import type { CompileFinding, CompileOptions, Program, SourceFile } from "@mazestep/compiler";
import { isSource } from "@mazestep/compiler/plain";
import { Machine, Outgrown, Register } from "@mazestep/machine";
import type { Ending, Host, Output, RuntimeFinding } from "@mazestep/machine";
import { DEFAULT_MAX_STEPS, MAX_STEPS } from "./limits";
import { Checkpoints, HEAVY_WORK, INTERVAL, WORK_PER_SLICE } from "./checkpoints";
import { Cursor } from "./cursor";
import { Dispatcher } from "./dispatcher";
import { isStop, type Instant, type Stop } from "./instant";
import { observeStep, type Moment } from "./moment";
import { Points } from "./points";
import { needsNewDepth, NO_EVENTS, type Catch, type Order, type Probe } from "./probe";
import { slicesUpTo } from "./slices";
import { traceStep, type Deed } from "./trace";
import { intervalOf, Track } from "./track";
import { Visits } from "./visits";
import { finish, type Work } from "./work";
import type { ByteRange } from "../values/datum";
import type { Reader } from "../values/reader";

/** Work that takes no steps, such as a large `memset`, may add up to this many times the steps. */
export const WORK_PER_STEP = 4;

export interface RunSettings extends CompileOptions {
  /** All that has been typed for standard input. */
  readonly input?: string;
  /** Whether a read past the input meets the end of file. Otherwise the run ends as `waiting`. */
  readonly isInputClosed?: boolean;
  /** A real terminal, which gives more input on demand and is shown the output as it comes. */
  readonly host?: Host;
  readonly seed?: number;
  /** What `main` is given after the program's name: words, with quotes around one that has spaces. */
  readonly args?: string;
  readonly maxSteps?: number;
  /** How much memory the checkpoints may take. */
  readonly historyBytes?: number;
}

interface DepthRange {
  readonly least: number;
  readonly greatest: number;
}

/** Compiles. Nothing has been run yet: see `Recording.advance`. */
export function record(
  files: readonly SourceFile[],
  settings: RunSettings = {},
): { recording: Recording | null; findings: CompileFinding[] } {
  const { program, findings } = compile(files, settings);
  return {
    recording: program && new Recording(program, dataFilesAmong(files), settings),
    findings,
  };
}

export function dataFilesAmong(files: readonly SourceFile[]): SourceFile[] {
  return files.filter(({ name }) => !isSource(name));
}

/** One run, open to seeking. It grows an interval at a time, and can be read all the while. */
export class Recording {
  /** How many steps have been recorded. */
  length = 0;
  /** What took time in those, but no steps. It is counted in steps' worth. */
  work = 0;
  ending: Ending | null = null;
  /** Per interval, counting the depth at which it began. */
  readonly depths: DepthRange[] = [];

  private readonly visits: Visits;
  private readonly machine: Machine;
  private readonly checkpoints: Checkpoints;
  private readonly cursor: Cursor;
  private readonly maxSteps: number;
  private readonly followers: Track[] = [];
  /** The followers' dispatcher. It serves one interval after another, until their orders change. */
  private following: Dispatcher | null = null;
  private wasHeavy = false;
  private unfinished: Work<void> | null = null;
  private latestMoment: Moment | null = null;
  private knownPoints: Points | null = null;

  constructor(
    readonly program: Program,
    dataFiles: readonly SourceFile[],
    settings: RunSettings,
  ) {
    const { seed = 1, args, input = "", isInputClosed = false, host } = settings;
    this.maxSteps = Math.min(settings.maxSteps ?? DEFAULT_MAX_STEPS, MAX_STEPS);
    const maxWork = WORK_PER_STEP * Math.max(this.maxSteps, DEFAULT_MAX_STEPS);
    this.machine = new Machine(program, {
      seed,
      args,
      input,
      isInputClosed,
      dataFiles,
      maxWork,
      host,
    });
    this.visits = new Visits(this.machine);
    this.checkpoints = new Checkpoints(this.machine, settings.historyBytes);
    this.cursor = new Cursor(this.machine, this.checkpoints, () => this.points);
  }

  get findings(): readonly RuntimeFinding[] {
    return this.machine.state.reporter.findings;
  }

  get output(): Output {
    return this.machine.state.output;
  }

  get points(): Points {
    return (this.knownPoints ??= new Points(this.program));
  }

  /** Records one more interval, unless the run has ended. */
  advance(): void {
    finish(this.advancing());
  }

  /** The same in slices. */
  *advancing(): Work<void> {
    const recorded = this.depths.length;
    for (this.advanceBriefly(); !this.ending && this.depths.length === recorded;) {
      yield;
      if (this.depths.length === recorded) this.advanceBriefly();
    }
  }

  /** Records one more interval or, if that does much work, a part which does not count until it is whole. */
  advanceBriefly(): void {
    if (this.ending) return;
    const job = this.unfinished ?? this.recordInterval();
    this.unfinished = null;
    if (!job.next().done) this.unfinished = job;
  }

  /**
   * Reads the run just after a step, or at a stop. The reader stays at that instant, whatever else
   * is read, replayed or recorded. `reader.live` shows it only until `look` returns or yields.
   */
  read<Result>(instant: Instant, look: (reader: Reader) => Result): Result {
    if (isStop(instant)) this.moment(instant);
    else this.checkRecorded(instant, 0);
    return this.cursor.read(instant, look);
  }

  /** Replays up to a step in slices, so that reading it is then quick. */
  *approaching(step: number): Work<void> {
    this.checkRecorded(step, 0);
    yield* this.cursor.approach(step);
  }

  /** What a step did. A stop has done nothing: its point is yet to run. */
  moment(instant: Instant): Moment {
    if (isStop(instant)) {
      this.checkRecorded(instant.step, 0);
      const moment = this.cursor.momentOfStop(instant);
      if (!moment) throw new RangeError(`There is no such stop after step ${instant.step}`);
      return moment;
    }
    this.checkRecorded(instant, 1);
    if (this.latestMoment?.step !== instant)
      this.latestMoment = this.cursor.runFrom(instant - 1, (live) =>
        observeStep(this.machine, live, () => this.checkpoints.seekAfresh(instant)),
      );
    return this.latestMoment;
  }

  /** What a step did, instruction by instruction. */
  *tracing(step: number): Work<Deed[]> {
    this.checkRecorded(step, 1);
    return yield* this.cursor.tryInSlices(step - 1, traceStep(this.machine));
  }

  /** A stop that was found before an edit may be gone after it. */
  hasStop(stop: Stop): boolean {
    return stop.step < this.length && this.cursor.momentOfStop(stop) !== null;
  }

  /** Finds a probe's events by replaying, when asked. */
  track(probe: Probe): Track {
    return new Track(this, probe);
  }

  /** The same, but what is recorded from now on is tallied on the way. */
  follow(probe: Probe): Track {
    const track = this.track(probe);
    this.addFollowers([track]);
    return track;
  }

  unfollow(track: Track): void {
    this.followers.splice(this.followers.indexOf(track), 1);
  }

  replay(interval: number, probe: Probe): Catch {
    return finish(this.replaying(interval, probe));
  }

  *replaying(interval: number, probe: Probe): Work<Catch> {
    const [caught] = yield* this.replayAll(interval, [{ probe, isListed: true }]);
    return caught;
  }

  /**
   * Tallies these tracks over all that is recorded, and then follows them. They share one replay of
   * each interval, and meet the intervals in order, even if more is recorded meanwhile.
   */
  *catchUp(tracks: readonly Track[]): Work<void> {
    for (let interval = 0; interval < this.depths.length; interval++) {
      const behind = tracks.filter((track) => track.lacks(interval));
      if (behind.length === 0) continue;
      const orders = behind.map((track) => track.orderFor(interval));
      const caught = yield* this.replayAll(interval, orders);
      yield behind.forEach((track, index) => track.accept(interval, caught[index]));
    }
    this.addFollowers(tracks);
  }

  /** Where the run has been. The first call replays it once, since recording notes nothing of this. */
  *surveyed(): Work<Visits> {
    const { cursor, visits } = this;
    while (visits.surveyed < this.depths.length) {
      const start = visits.surveyed * INTERVAL;
      const stop = Math.min(start + INTERVAL, this.length);
      yield yield* cursor.runInSlices(start, visits.survey(visits.surveyed, stop));
    }
    return visits;
  }

  lastWrite(ranges: readonly ByteRange[], step: number): number {
    return this.read(step, (reader) =>
      Math.max(0, ...ranges.map((each) => reader.lastWrite(each))),
    );
  }

  mayWrite(ranges: readonly ByteRange[], interval: number): boolean {
    return this.checkpoints.lastWriteBy((interval + 1) * INTERVAL, ranges) > interval * INTERVAL;
  }

  private *replayAll(interval: number, orders: readonly Order[]): Work<Catch[]> {
    const first = Math.min(...orders.map(({ probe }) => probe.from ?? 0));
    const last = Math.max(...orders.map(({ probe }) => probe.to ?? Infinity));
    const start = Math.max(interval * INTERVAL, first - 1);
    const stop = Math.min((interval + 1) * INTERVAL, this.length, last);
    const depths = this.depths.at(interval);
    const isFlat = depths !== undefined && depths.least === depths.greatest;
    if (start >= stop || (isFlat && orders.every(({ probe }) => needsNewDepth(probe))))
      return orders.map(() => ({ ...NO_EVENTS, steps: [], values: [] }));
    const dispatcher = new Dispatcher(this.machine, this.cursor.live, orders);
    return yield* this.cursor.runInSlices(start, this.replayTo(stop, dispatcher));
  }

  private *replayTo(stop: number, dispatcher: Dispatcher): Work<Catch[]> {
    const { machine } = this;
    dispatcher.begin();
    yield* slicesUpTo(machine, stop, () =>
      dispatcher.listenTo(() => machine.run(stop, WORK_PER_SLICE)),
    );
    return dispatcher.finish();
  }

  private checkRecorded(step: number, first: number): void {
    if (!(step >= first && step <= this.length))
      throw new RangeError(`Step ${step} has not been recorded`);
  }

  private dispatcherFor(orders: readonly Order[]): Dispatcher {
    if (!this.following?.serves(orders))
      this.following = new Dispatcher(this.machine, this.cursor.live, orders);
    return this.following;
  }

  /** Whether the interval in progress has done so much work that a view must not have to replay it. */
  private get isHeavy(): boolean {
    return this.machine.state.memory.spent - this.work > HEAVY_WORK;
  }

  private *recordInterval(): Work<void> {
    const { machine } = this;
    const interval = intervalOf(this.length + 1);
    const followers = [...this.followers];
    let caught = this.wasHeavy
      ? null
      : yield* this.runInterval(followers.map((track) => track.orderFor(interval)));
    while (!caught) caught = yield* this.runInterval(followers.map(({ listing }) => listing));
    this.wasHeavy = this.isHeavy;
    for (const [index, track] of followers.entries()) {
      if (this.wasHeavy) track.acceptForGood(interval, caught[index]);
      else track.accept(interval, caught[index]);
    }
    const { registers } = machine.state.memory;
    this.length = machine.step;
    this.work = machine.state.memory.spent;
    this.depths.push({
      least: registers[Register.leastDepth],
      greatest: registers[Register.greatestDepth],
    });
    if (this.length === this.maxSteps) this.ending ??= { status: "limit", of: "steps" };
    if (this.ending?.status === "limit") machine.reportLimit();
    if (!this.ending) this.checkpoints.offer();
    machine.state.world.host?.show(this.output);
  }

  /** Null if it was given up, because it is heavy and some of the orders only count. */
  private *runInterval(orders: readonly Order[]): Work<Catch[] | null> {
    for (;;) {
      try {
        return yield* this.cursor.runInSlices(this.length, this.runOn(orders));
      } catch (error) {
        if (!(error instanceof Outgrown)) throw error;
        this.machine.enlarge(error);
      }
    }
  }

  private *runOn(orders: readonly Order[]): Work<Catch[] | null> {
    const { machine, checkpoints } = this;
    const { memory } = machine.state;
    const { registers } = memory;
    registers[Register.leastDepth] = registers[Register.greatestDepth] = registers[Register.depth];
    const stop = Math.min(this.length + INTERVAL, this.maxSteps);
    const dispatcher = this.dispatcherFor(orders);
    const isListed = orders.every((order) => order.isListed);
    let before = memory.spent;
    for (dispatcher.begin(); ; yield) {
      machine.speedUpIfDue();
      const step = machine.isInsideStep ? machine.step : stop;
      const ending = dispatcher.listenTo(() => machine.run(step, WORK_PER_SLICE));
      if (!isListed && this.isHeavy) return null;
      this.ending = ending;
      if (ending) break;
      if (machine.isInsideStep) continue;
      checkpoints.offerLandmark(memory.spent - before);
      if (machine.hasDone(stop)) break;
      checkpoints.offer();
      before = memory.spent;
    }
    return dispatcher.finish();
  }

  /** They must meet the next interval from its start, so what has been run of it is given up. */
  private addFollowers(tracks: readonly Track[]): void {
    this.followers.push(...tracks);
    if (tracks.length > 0) this.unfinished = null;
  }
}
