import type { Program } from "@mazestep/compiler";
import { Builds } from "./builds";
import { reportLeaks } from "./checks/leaks";
import type { Build } from "./emit/build";
import { EXIT_PC } from "./emit/code-map";
import { Environment, spaceNeeded } from "./environment";
import { Halt, type Ending } from "./finding";
import { codeAt } from "./frames";
import { NO_CALL } from "./library/library";
import { seedRandom } from "./library/random";
import { Audience, type Observer, type Tracer } from "./listeners";
import { Header, lookUp } from "./memory/layout";
import { Outgrown, UNFORESEEN } from "./memory/memory";
import { Register } from "./memory/registers";
import { Arena, Space } from "./memory/space";
import { State } from "./state";
import type { World } from "./world";

/** Runs one program, forwards. To go back, restore a snapshot of its memory. */
export class Machine {
  readonly state: State;
  readonly audience: Audience;
  private readonly environment: Environment;
  private readonly builds: Builds;

  constructor(
    readonly program: Program,
    world: World,
  ) {
    this.state = new State(program, world);
    this.audience = new Audience(this.state.map.steps.length, this.state.layout.stackEnd);
    this.environment = new Environment(this.state, this.audience);
    this.builds = new Builds(this.state, this.environment, this.audience);
    this.callMain();
  }

  /** Whether the latest step is not done, but has paused in a loop of hidden code. */
  get isInsideStep(): boolean {
    const pc = this.state.memory.registers[Register.pc];
    return pc !== EXIT_PC && this.state.map.steps[pc] === null;
  }

  /** How many steps have been done, or begun. */
  get step(): number {
    return this.state.memory.registers[Register.step];
  }

  hasDone(step: number): boolean {
    return this.step - Number(this.isInsideStep) >= step;
  }

  /**
   * Runs until step `stop` is done. Returns the ending, if the run ended by then. A step that has
   * never been run may throw `Outgrown`. It stops sooner once `work` has been spent: between steps
   * or, if one goes on for as long again, inside it.
   */
  run(stop: number, work: number = Infinity): Ending | null {
    const { builds } = this;
    // A caller that works in slices comes back soon enough to call `speedUpIfDue`.
    const slice = work === Infinity ? work : Math.min(work, builds.workBeforeMove);
    return this.execute(builds.fastest(), stop, slice);
  }

  /** The same, far more slowly, telling the observer of everything. */
  observe(stop: number, observer: Observer): Ending | null {
    this.audience.observer = observer;
    try {
      return this.execute(this.builds.of("observed"), stop);
    } finally {
      this.audience.observer = null;
    }
  }

  /** The same again, telling also which instruction did what. Hidden code has frames then, which
   * leave other bytes in the unused stack, so restore the machine afterwards. */
  trace(stop: number, tracer: Tracer, work: number): Ending | null {
    this.audience.observer = this.audience.tracer = tracer;
    try {
      return this.execute(this.builds.of("traced"), stop, work);
    } finally {
      this.audience.observer = this.audience.tracer = null;
    }
  }

  enlarge(lack: Outgrown): void {
    if (lack === UNFORESEEN) this.builds.dropTranslation();
    else this.move(lack, this.builds.isInArena);
  }

  /** Call now and then between runs. It may replace every array of the machine, as `enlarge` does. */
  speedUpIfDue(): void {
    if (this.builds.isTranslationDue) this.speedUp();
  }

  /** From now on `run` uses WebAssembly, if the platform has it. */
  speedUp(): void {
    if (!this.builds.isInArena) this.move(null, true);
    this.builds.translateSoon();
  }

  /** For another run from the start, which is no replay. It clears what no snapshot holds. */
  forgetRun(): void {
    const { output, reporter, loops } = this.state;
    output.clear();
    reporter.forget();
    loops.starts.fill(0);
    this.environment.sharedBuffers.forget();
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
    const arena = wantsArena ? Arena.of(spaceNeeded(sizes, map.steps.length)) : null;
    if (wantsArena && !arena) this.builds.giveUpTranslating();
    if (!arena && !lack) return;
    const space = arena ?? new Space();
    memory.moveTo(space, sizes);
    this.builds.moveTo(space);
  }

  private execute(build: Build, stop: number, work: number = Infinity): Ending | null {
    const { memory, reporter } = this.state;
    const { registers } = memory;
    if (this.hasDone(stop) || registers[Register.pc] === EXIT_PC) return null;
    let isLeftHalfDone = false;
    this.environment.library.runningId = NO_CALL;
    const enough = memory.spent + work;
    const effortBefore = this.step + memory.spent;
    memory.setAlarm(work);
    try {
      if (this.step === 0) this.checkMainFits();
      this.markTopFrame();
      this.runThroughPauses(build, stop, enough);
      return registers[Register.pc] === EXIT_PC ? this.exit() : null;
    } catch (thrown) {
      const error = build.isTrap(thrown) ? UNFORESEEN : thrown;
      if (error instanceof Outgrown) isLeftHalfDone = true;
      if (!(error instanceof Halt)) throw error;
      registers[Register.pc] = EXIT_PC;
      this.audience.listener.settled();
      return error.ending;
    } finally {
      this.builds.noteEffort(build, this.step + memory.spent - effortBefore);
      const done = this.step - Number(isLeftHalfDone || this.isInsideStep);
      reporter.furthest[0] = Math.max(reporter.furthest[0], done);
      // A trap leaves an old step there, which a seek would take for the machine's place.
      if (isLeftHalfDone) registers[Register.step] = stop;
    }
  }

  /** A listener may pause the run millions of times, so this loop reads no more than it must. */
  private runThroughPauses(build: Build, stop: number, enough: number): void {
    const { registers, work } = this.state.memory;
    const { steps } = this.state.map;
    const { listener } = this.audience;
    // A listener may have asked for the end of the step that paused.
    registers[Register.stop] = this.isInsideStep ? this.step : stop;
    for (let pc = registers[Register.pc]; ; registers[Register.stop] = stop) {
      const next = build.run(pc);
      pc = registers[Register.pc] = next === EXIT_PC ? next : ~next;
      if (pc !== EXIT_PC && steps[pc] === null) return;
      listener.settled();
      if (pc === EXIT_PC || registers[Register.step] >= stop || work[0] > enough) return;
      build.notePause(pc);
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
