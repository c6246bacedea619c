import type { Program, SourceFile, Static, StepPoint } from "@mazestep/compiler";
import { Machine, Outgrown } from "@mazestep/machine";
import type { Ending, RuntimeFinding, Snapshot } from "@mazestep/machine";
import { Reader, type Placer } from "../values/reader";
import { INTERVAL, WORK_PER_SLICE } from "./checkpoints";
import { WORK_PER_STEP, type RunSettings } from "./recording";
import type { Work } from "./work";

/** A short run may still clear a few large arrays, and a step of C++ may do much hidden work. */
const LEAST_WORK = 400_000;
const HIDDEN_WORK_PER_STEP = 4 * WORK_PER_STEP;

/** The first slices are short, since a run that is watched often goes wrong early. */
const FIRST_SLICE = 1024;

/** Many short runs of a large program, as in the search for a hint, never repay a translation. */
const LONG_RUN = 1_000_000;

/** One run from the start, with all of its input given. */
export interface Lap {
  readonly input: string;
  readonly maxSteps: number;
  /** Values for `int` globals, in the place of their own. */
  readonly presets?: ReadonlyMap<Static, number>;
  /** Is asked between slices. If it says no, the run is given up. */
  readonly isWorthGoingOn?: (output: Uint8Array) => boolean;
  /** Is told when a step comes to a point, and says whether to be told of that point again. */
  readonly onReached?: (point: StepPoint) => boolean;
}

/** Runs a program to its end and keeps no history. Its runs share one build of the code. */
export class Runner {
  private readonly machine: Machine;
  private readonly start: Snapshot;
  /** Shows the run where it stands: at a point that was reached, or at its end. */
  readonly reader: Reader;

  constructor(
    readonly program: Program,
    dataFiles: readonly SourceFile[],
    { seed = 1, args }: Pick<RunSettings, "seed" | "args"> = {},
  ) {
    const world = { seed, args, input: "", isInputClosed: true, dataFiles, maxWork: 0 };
    this.machine = new Machine(program, world);
    this.start = this.machine.state.memory.snapshot();
    const live = (): Reader => this.reader;
    const placer: Placer = {
      get live() {
        return live();
      },
      placed: null,
    };
    this.reader = new Reader(this.machine, placer, () => {});
  }

  get steps(): number {
    return this.machine.step;
  }

  /** Holds until the next run. */
  get output(): Uint8Array {
    return this.machine.state.output.bytes;
  }

  /** The steps, and what took time but no steps. */
  get work(): number {
    return this.steps + this.machine.state.memory.spent;
  }

  /** Reads of the input since the last that got anything new. */
  get idleReads(): number {
    return this.machine.state.keyboard.idleReads;
  }

  /** Holds until the next run. */
  get findings(): readonly RuntimeFinding[] {
    return this.machine.state.reporter.findings;
  }

  /** Null if it was given up. */
  *run(lap: Lap): Work<Ending | null> {
    const { machine } = this;
    const { memory, keyboard } = machine.state;
    machine.forgetRun();
    keyboard.retype(lap.input);
    memory.maxWork = LEAST_WORK + HIDDEN_WORK_PER_STEP * lap.maxSteps;
    this.listen(lap.onReached);
    this.rewind(lap);
    for (let slice = FIRST_SLICE; ; slice = Math.min(2 * slice, 4 * INTERVAL)) {
      const ending = this.advance(lap, slice);
      const isGivenUp = !ending && lap.isWorthGoingOn?.(this.output) === false;
      if (isGivenUp || ending?.status === "limit") machine.reportLimit();
      if (isGivenUp || ending) return ending;
      yield;
    }
  }

  private advance(lap: Lap, steps: number): Ending | null {
    const { machine } = this;
    if (this.work > LONG_RUN) machine.speedUpIfDue();
    try {
      const ending = machine.run(Math.min(machine.step + steps, lap.maxSteps), WORK_PER_SLICE);
      return ending ?? (machine.hasDone(lap.maxSteps) ? { status: "limit", of: "steps" } : null);
    } catch (error) {
      if (!(error instanceof Outgrown)) throw error;
      machine.enlarge(error);
      this.rewind(lap);
      return null;
    }
  }

  private rewind({ presets }: Lap): void {
    const { memory, layout } = this.machine.state;
    memory.restore(this.start);
    for (const [variable, value] of presets ?? [])
      memory.putWord(layout.pointerTo(variable).address, value);
  }

  private listen(onReached: Lap["onReached"]): void {
    const { audience, state } = this.machine;
    const reached = (pc: number): boolean | undefined => {
      const point = state.map.steps[pc]?.point;
      return point && onReached?.(point);
    };
    audience.tellOfEveryPoint(onReached ? reached : null);
  }
}
