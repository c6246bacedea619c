import type { Program } from "@mazestep/compiler";
import { reportLeaks } from "./checks/leaks";
import { hasVacancies } from "./checks/vacancies";
import { Build } from "./emit/build";
import { EXIT_PC } from "./emit/code-map";
import { Doubts } from "./emit/doubts";
import { Routines } from "./emit/routines";
import { Environment, spaceNeeded } from "./environment";
import { Halt, type Ending } from "./finding";
import { codeAt } from "./frames";
import { NO_CALL } from "./library/library";
import { seedRandom } from "./library/random";
import { Audience, type Observer, type Tracer } from "./listeners";
import { Header, lookUp } from "./memory/layout";
import { Outgrown } from "./memory/memory";
import { Register } from "./memory/registers";
import { Arena, Space } from "./memory/space";
import { State } from "./state";
import type { World } from "./world";

type BuildKind = "fast" | "with-parts" | "observed" | "traced";

/**
 * Translating takes time for each instruction, so a larger program must first have run longer. But
 * a late translation lets V8 spend as much on optimising JavaScript that is then thrown away.
 */
const LEAST_EFFORT = 30_000;
const EFFORT_PER_INSTRUCTION = 20;

/** A larger program stays JavaScript, since nothing can interrupt its translation. */
const MOST_INSTRUCTIONS = 40_000;

/** Runs one program, forwards. To go back, restore a snapshot of its memory. */
export class Machine {
  readonly state: State;
  readonly audience: Audience;
  private readonly environment: Environment;
  private readonly doubts: Doubts;
  private readonly routines: Routines;
  private readonly pauses = new Map<number, number>();
  private names: Record<string, unknown>;
  private builds: Partial<Record<BuildKind, Build>> = {};
  /** Set once the run is long enough for WebAssembly. */
  private arena: Arena | null = null;
  /** The steps and the work of all runs and replays so far, and how much the next translation awaits. */
  private effort = 0;
  private effortDue: number;

  constructor(
    readonly program: Program,
    world: World,
  ) {
    this.state = new State(program, world);
    this.audience = new Audience(this.state.map.steps.length, this.state.layout.stackEnd);
    this.environment = new Environment(this.state, this.audience);
    this.doubts = new Doubts(program);
    this.routines = new Routines(program);
    this.names = this.environment.bind(new Space());
    const size = program.functions.reduce((sum, { instructions }) => sum + instructions.length, 0);
    this.effortDue =
      size > MOST_INSTRUCTIONS ? Infinity : LEAST_EFFORT + EFFORT_PER_INSTRUCTION * size;
    this.callMain();
  }

  /** How many steps have been done. */
  get step(): number {
    return this.state.memory.registers[Register.step];
  }

  /**
   * Runs until step `stop` is done. Returns the ending, if the run ended by then. A step that has
   * never been run may throw `Outgrown`. It stops sooner, between steps, once `work` has been spent.
   */
  run(stop: number, work: number = Infinity): Ending | null {
    return this.execute(this.build(this.audience.flagsParts ? "with-parts" : "fast"), stop, work);
  }

  /** The same, far more slowly, telling the observer of everything. */
  observe(stop: number, observer: Observer): Ending | null {
    this.audience.observer = observer;
    try {
      return this.execute(this.build("observed"), stop);
    } finally {
      this.audience.observer = null;
    }
  }

  /** The same again, telling also which instruction did what. Hidden code has frames then, which
   * leave other bytes in the unused stack, so restore the machine afterwards. */
  trace(stop: number, tracer: Tracer): Ending | null {
    this.audience.observer = this.audience.tracer = tracer;
    try {
      return this.execute(this.build("traced"), stop);
    } finally {
      this.audience.observer = this.audience.tracer = null;
    }
  }

  enlarge(lack: Outgrown): void {
    this.move(lack, this.arena !== null);
  }

  /** Call now and then between runs. It may replace every array of the machine, as `enlarge` does. */
  speedUpIfDue(): void {
    if (this.effort < this.effortDue) return;
    this.effortDue = 2 * this.effort;
    this.speedUp();
  }

  /** From now on `run` uses WebAssembly, if the platform has it. */
  speedUp(): void {
    if (!this.arena) this.move(null, true);
    else if (this.build("fast").isBehind) this.build("fast").translate(this.arena);
  }

  /** Call once, as the run meets a limit. */
  reportLimit(): void {
    const { libraryCalls, loops, map, memory, reporter } = this.state;
    const here =
      map.steps[memory.registers[Register.pc]]?.point ??
      reporter.hiddenCall ??
      libraryCalls.entries[this.environment.library.runningId];
    if (here) loops.reportEndless(here.at);
  }

  /** Has the listener told as soon as the step in progress is done. */
  settleAfterStep(): void {
    this.state.memory.registers[Register.stop] = this.step;
  }

  private move(lack: Outgrown | null, wantsArena: boolean): void {
    const { memory, map } = this.state;
    const sizes = memory.sizesFor(lack);
    this.arena = wantsArena ? Arena.of(spaceNeeded(sizes, map.steps.length)) : null;
    if (!this.arena && !lack) return;
    const space = this.arena ?? new Space();
    memory.moveTo(space, sizes);
    this.names = this.environment.bind(space);
    this.builds = {};
    if (this.arena) this.build("fast").translate(this.arena);
  }

  private build(kind: BuildKind): Build {
    const known = this.builds[kind];
    if (known) return known;
    const { state, doubts } = this;
    const { references } = this.environment;
    const [isTraced, hasParts] = [kind === "traced", kind === "with-parts"];
    const target = {
      state,
      references,
      doubts,
      routines: isTraced ? new Routines(null) : this.routines,
      hasVacancies: hasVacancies(this.program),
      isObserved: isTraced || kind === "observed",
      isTraced,
      hasParts,
      isTranslated: false,
    };
    return (this.builds[kind] = new Build(target, this.names, this.pauses));
  }

  private execute(build: Build, stop: number, work: number = Infinity): Ending | null {
    const { memory, reporter } = this.state;
    const { registers } = memory;
    if (stop <= this.step || registers[Register.pc] === EXIT_PC) return null;
    let unfinished = 0;
    this.environment.library.runningId = NO_CALL;
    const enough = memory.spent + work;
    this.effort -= this.step + memory.spent;
    memory.setAlarm(work);
    try {
      if (this.step === 0) this.checkMainFits();
      this.markTopFrame();
      for (;;) {
        registers[Register.stop] = stop;
        const next = build.run(registers[Register.pc]);
        registers[Register.pc] = next === EXIT_PC ? next : ~next;
        this.audience.listener.settled();
        if (next === EXIT_PC || this.step >= stop || memory.spent > enough) break;
        build.notePause(~next);
      }
      return registers[Register.pc] === EXIT_PC ? this.exit() : null;
    } catch (error) {
      if (error instanceof Outgrown) unfinished = 1;
      if (!(error instanceof Halt)) throw error;
      registers[Register.pc] = EXIT_PC;
      this.audience.listener.settled();
      return error.ending;
    } finally {
      this.effort += this.step + memory.spent;
      reporter.reached = Math.max(reporter.reached, this.step - unfinished);
    }
  }

  /** Generated code marks the ends of each frame that it comes to: see `Writer.markDirty`. */
  private markTopFrame(): void {
    const { layout, memory } = this.state;
    const frame = memory.registers[Register.frame];
    memory.touch(frame || layout.stackStart, 1);
    if (frame !== 0) memory.touch(frame + layout.frameOf(codeAt(this.state, frame)).size, 1);
  }

  private checkMainFits(): void {
    const { layout, memory } = this.state;
    const { main } = this.program;
    if (layout.stackStart + layout.frameOf(main).size <= layout.stackEnd) return;
    memory.registers[Register.step] = 1;
    this.environment.stack.overflow(main.entry.at, main);
  }

  private exit(): Ending {
    const { layout, memory } = this.state;
    reportLeaks(this.state, false);
    return { status: "exited", exitCode: memory.bytes[layout.stackStart + Header.result] };
  }

  private callMain(): void {
    const { layout, memory, map } = this.state;
    const { main } = this.program;
    memory.registers[Register.pc] = map.pcOf(main.entry);
    memory.registers[Register.callee] = layout.stackStart;
    seedRandom(memory.registers, 1);

    const [count, vector] = main.parameters;
    if (!vector) return;
    const { address, block } = layout.pointerTo(layout.argv);
    const { offsets } = layout.frameOf(main);
    memory.putWord(layout.stackStart + lookUp(offsets, count), layout.argv.pointers.length);
    memory.putPair(layout.stackStart + lookUp(offsets, vector), address, block);
  }
}
