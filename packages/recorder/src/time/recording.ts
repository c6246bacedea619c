import { compile } from "@mazestep/compiler";
import type { CompileFinding, CompileOptions, Program, SourceFile } from "@mazestep/compiler";
import { Machine, Outgrown, Register } from "@mazestep/machine";
import type { Ending, Host, Output, RuntimeFinding } from "@mazestep/machine";
import { DEFAULT_MAX_STEPS, MAX_STEPS } from "./limits";
import { Checkpoints, INTERVAL } from "./checkpoints";
import { compareInstants, isStop, type Instant, type Stop } from "./instant";
import { observeStep, type Moment } from "./moment";
import { Points } from "./points";
import { withProbes, type Events, type Probe } from "./probe";
import { runToStop } from "./stop";
import { intervalOf, Track } from "./track";
import type { ByteRange } from "../values/datum";
import { Reader } from "../values/reader";

/** Work that takes no steps, such as a large `memset`, may add up to this many times the steps. */
const WORK_PER_STEP = 4;

const CODE_FILE = /\.(?:c|h|cpp|cc|cxx|c\+\+|hpp|hh|hxx)$/i;

export interface RunSettings extends CompileOptions {
  /** All that has been typed for standard input. */
  readonly input?: string;
  /** Whether a read past the input meets the end of file. Otherwise the run ends as `waiting`. */
  readonly isInputClosed?: boolean;
  /** A real terminal, which gives more input on demand and is shown the output as it comes. */
  readonly host?: Host;
  readonly seed?: number;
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
  const dataFiles = files.filter(({ name }) => !CODE_FILE.test(name));
  return { recording: program && new Recording(program, dataFiles, settings), findings };
}

/** One run, open to seeking. It grows an interval at a time, and can be read all the while. */
export class Recording {
  /** How many steps have been recorded. */
  length = 0;
  ending: Ending | null = null;
  /** Per interval, counting the depth at which it began. */
  readonly depths: DepthRange[] = [];
  /** Reads the machine wherever it now stands. */
  readonly reader: Reader;

  private readonly machine: Machine;
  private readonly checkpoints: Checkpoints;
  private readonly maxSteps: number;
  private readonly followers: Track[] = [];
  private latestMoment: Moment | null = null;
  private latestStop: { stop: Stop; moment: Moment | null } | null = null;
  private knownPoints: Points | null = null;

  constructor(
    readonly program: Program,
    dataFiles: readonly SourceFile[],
    settings: RunSettings,
  ) {
    const { seed = 1, input = "", isInputClosed = false, host } = settings;
    this.maxSteps = Math.min(settings.maxSteps ?? DEFAULT_MAX_STEPS, MAX_STEPS);
    const maxWork = WORK_PER_STEP * Math.max(this.maxSteps, DEFAULT_MAX_STEPS);
    this.machine = new Machine(program, { seed, input, isInputClosed, dataFiles, maxWork, host });
    this.checkpoints = new Checkpoints(this.machine, settings.historyBytes);
    this.reader = new Reader(this.machine);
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
    if (this.ending) return;
    const { machine } = this;
    const { registers } = machine.state.memory;
    const interval = intervalOf(this.length + 1);
    const caught = this.runInterval();
    this.length = machine.step;
    this.followers.forEach((track, index) => track.accept(interval, caught[index]));
    this.depths.push({
      least: registers[Register.leastDepth],
      greatest: registers[Register.greatestDepth],
    });
    if (this.length === this.maxSteps) this.ending ??= { status: "limit", of: "steps" };
    if (this.ending?.status === "limit") machine.reportLimit();
    if (!this.ending) this.checkpoints.offer();
    machine.state.world.host?.show(this.output);
  }

  /** Moves the machine to just after a step, or to a stop. */
  at(instant: Instant): Reader {
    if (isStop(instant)) this.moment(instant);
    else if (instant >= 0 && instant <= this.length) this.checkpoints.seek(instant);
    else throw new RangeError(`Step ${instant} has not been recorded`);
    return this.reader;
  }

  /** The same, and says what that step did. A stop has done nothing: its point is yet to run. */
  moment(instant: Instant): Moment {
    if (isStop(instant)) {
      const moment = this.tryStop(instant);
      if (!moment) throw new RangeError(`There is no such stop after step ${instant.step}`);
      return moment;
    }
    if (this.latestMoment?.step !== instant) {
      this.at(instant - 1);
      this.latestMoment = observeStep(this.machine, this.reader);
    }
    this.at(instant);
    return this.latestMoment;
  }

  /** A stop that was found before an edit may be gone after it. */
  hasStop(stop: Stop): boolean {
    return stop.step < this.length && this.tryStop(stop) !== null;
  }

  /** Finds a probe's events by replaying, when asked. */
  track(probe: Probe): Track {
    return new Track(this, probe);
  }

  /** The same, but what is recorded from now on is tallied on the way. */
  follow(probe: Probe): Track {
    const track = this.track(probe);
    this.followers.push(track);
    return track;
  }

  unfollow(track: Track): void {
    this.followers.splice(this.followers.indexOf(track), 1);
  }

  replay(interval: number, probe: Probe): Events {
    const { from = 0, to = Infinity } = probe;
    const start = Math.max(interval * INTERVAL, from - 1);
    const stop = Math.min((interval + 1) * INTERVAL, this.length, to);
    if (start >= stop) return { steps: [], values: [] };
    this.at(start);
    return withProbes(this.machine, [probe], () => this.machine.run(stop))[0];
  }

  lastWrite(ranges: readonly ByteRange[], step: number): number {
    const { memory } = this.at(step).state;
    return Math.max(0, ...ranges.map(({ address, size }) => memory.lastWrite(address, size)));
  }

  mayWrite(ranges: readonly ByteRange[], interval: number): boolean {
    return this.checkpoints.lastWriteBy((interval + 1) * INTERVAL, ranges) > interval * INTERVAL;
  }

  private tryStop(stop: Stop): Moment | null {
    const { checkpoints, latestStop } = this;
    if (checkpoints.isInterrupted && latestStop && compareInstants(latestStop.stop, stop) === 0)
      return latestStop.moment;
    this.at(stop.step);
    checkpoints.interrupt();
    const moment = runToStop(this.machine, this.reader, this.points, stop.part);
    this.latestStop = { stop, moment };
    return moment;
  }

  private runInterval(): Events[] {
    const { machine } = this;
    const { registers } = machine.state.memory;
    const probes = this.followers.map(({ probe }) => probe);
    for (;;) {
      this.checkpoints.seek(this.length);
      registers[Register.leastDepth] = registers[Register.greatestDepth] =
        registers[Register.depth];
      try {
        return withProbes(machine, probes, () => {
          this.ending = machine.run(Math.min(this.length + INTERVAL, this.maxSteps));
        });
      } catch (error) {
        if (!(error instanceof Outgrown)) throw error;
        machine.enlarge(error);
      }
    }
  }
}
