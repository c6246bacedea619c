import type { Program } from "@mazestep/compiler";
import { reportLeaks } from "./checks/leaks";
import { build, type Build } from "./emit/build";
import { CodeMap, EXIT_PC } from "./emit/code-map";
import { References } from "./emit/writer";
import { createEnvironment, reportStackOverflow } from "./environment";
import { Halt, type Ending } from "./finding";
import { seedRandom } from "./library/random";
import { Audience, type Observer } from "./listeners";
import { Header, lookUp } from "./memory/layout";
import { Register } from "./memory/registers";
import { State } from "./state";

/** Runs one program, forwards. To go back, restore a snapshot of its memory. */
export class Machine {
  readonly state: State;
  readonly map: CodeMap;
  readonly audience: Audience;
  private readonly references = new References();
  private readonly environment: object;
  private readonly fast: Build;
  private observed: Build | null = null;

  constructor(
    readonly program: Program,
    seed: number,
  ) {
    this.state = new State(program, seed);
    this.map = new CodeMap(program);
    this.audience = new Audience(this.map.steps.length, this.state.layout.heapEnd);
    this.environment = createEnvironment(this.state, this.map, this.references, this.audience);
    this.fast = this.build(false);
    this.callMain();
  }

  /** How many steps have been done. */
  get step(): number {
    return this.state.memory.registers[Register.step];
  }

  /** Runs until step `stop` is done. Returns the ending, if the run ended by then. */
  run(stop: number): Ending | null {
    return this.execute(this.fast, stop);
  }

  /** The same, far more slowly, telling the observer of everything. */
  observe(stop: number, observer: Observer): Ending | null {
    this.observed ??= this.build(true);
    this.audience.observer = observer;
    try {
      return this.execute(this.observed, stop);
    } finally {
      this.audience.observer = null;
    }
  }

  /** Has the listener told as soon as the step in progress is done. */
  settleAfterStep(): void {
    this.state.memory.registers[Register.stop] = this.step;
  }

  private build(isObserved: boolean): Build {
    const { state, map, references } = this;
    return build({ state, map, references, isObserved }, this.environment);
  }

  private execute(code: Build, stop: number): Ending | null {
    const { memory, reporter } = this.state;
    const { registers } = memory;
    if (stop <= this.step || registers[Register.pc] === EXIT_PC) return null;
    try {
      if (this.step === 0) this.checkMainFits();
      while (this.step < stop && registers[Register.pc] !== EXIT_PC) {
        registers[Register.stop] = stop;
        registers[Register.pc] = code(registers[Register.pc]);
        this.audience.listener.settled();
      }
      return registers[Register.pc] === EXIT_PC ? this.exit() : null;
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      registers[Register.pc] = EXIT_PC;
      this.audience.listener.settled();
      return error.ending;
    } finally {
      reporter.reached = Math.max(reporter.reached, this.step);
    }
  }

  private checkMainFits(): void {
    const { layout, memory } = this.state;
    const { main } = this.program;
    if (layout.stackStart + layout.frameOf(main).size <= layout.stackEnd) return;
    memory.registers[Register.step] = 1;
    reportStackOverflow(this.state, main.entry.at, main.name);
  }

  private exit(): Ending {
    const { layout, memory } = this.state;
    reportLeaks(this.state, false);
    return { status: "exited", exitCode: memory.bytes[layout.stackStart + Header.result] };
  }

  private callMain(): void {
    const { layout, memory, blocks, variables } = this.state;
    const { main } = this.program;
    memory.registers[Register.pc] = this.map.pcOf(main.entry);
    memory.registers[Register.callee] = layout.stackStart;
    seedRandom(memory.registers, 1);

    const [count, vector] = main.parameters;
    if (!vector) return;
    // `argv` holds an empty program name and a null, just past the stack's end.
    const start = layout.stackEnd + 0x100;
    const block = blocks.pushVariable(start, 17, variables.numberOf(vector));
    const { offsets } = layout.frameOf(main);
    memory.putPair(start, start + 16, block);
    memory.put(layout.stackStart + lookUp(offsets, count), Uint8Array.of(1));
    memory.putPair(layout.stackStart + lookUp(offsets, vector), start, block);
  }
}
