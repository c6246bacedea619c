import { Register } from "../memory/registers";
import { FRAME_WORD } from "./addresses";
import { planChunks, type Chunk } from "./chunks";
import { EXIT_PC } from "./code-map";
import { activationOf, emitSections } from "./instructions";
import { emitRoutine } from "./routine-calls";
import type { Section } from "./sections";
import { Writer, type Target } from "./writer";

/** Runs from `pc`. Returns the pc in another chunk to go on at, or `~pc` at the `stop` register's step. */
type Generated = (pc: number) => number;

/** A point becomes an entry of its chunk once a listener has paused the run there so often. */
const FREQUENT_PAUSES = 32;

let generatedCount = 0;

/**
 * One kind of JavaScript for a program, generated as it is first run. A chunk can be entered only
 * where a call, a return or a loop leads, so that what one statement has loaded or checked serves
 * the next. A run that resumes elsewhere goes section by section until it meets such an entry.
 */
export class Build {
  /** By pc. */
  private readonly generated: (Generated | null)[];
  private readonly homes: { chunk: Chunk; position: number }[] = [];
  private readonly entries = new Set<number>();
  private readonly pauses = new Map<number, number>();
  private readonly routines: unknown[] = [];
  private readonly environment: object;

  /** `environment` has all that generated code may name. */
  constructor(
    private readonly target: Target,
    environment: object,
  ) {
    this.environment = { ...environment, routine: (index: number) => this.routine(index) };
    this.generated = target.state.map.steps.map(() => null);
    for (const chunk of planChunks(target)) {
      const earlier = new Set<Section>();
      chunk.sections.forEach((section, position) => {
        const { pc, opening, sources } = section;
        this.homes[pc] = { chunk, position };
        const isEntry = opening || position === 0 || sources.some((one) => !earlier.has(one));
        if (isEntry || target.isObserved) this.entries.add(pc);
        earlier.add(section);
      });
    }
  }

  /** Runs from `start`. Returns `EXIT_PC` once `main` has returned, or `~pc` at the `stop` register's step. */
  run(start: number): number {
    const { generated } = this;
    let pc = start;
    while (pc > EXIT_PC) pc = (generated[pc] ?? this.generateAt(pc))(pc);
    return pc;
  }

  /** The run has paused here for a listener, and is about to go on. */
  notePause(pc: number): void {
    if (this.entries.has(pc)) return;
    const count = (this.pauses.get(pc) ?? 0) + 1;
    this.pauses.set(pc, count);
    if (count < FREQUENT_PAUSES) return;
    this.entries.add(pc);
    this.generated[pc] = null;
  }

  private generateAt(pc: number): Generated {
    const { chunk, position } = this.homes[pc];
    if (!this.entries.has(pc)) {
      const nextPc = chunk.sections[position + 1]?.pc ?? chunk.nextPc;
      const alone = { sections: [chunk.sections[position]], nextPc };
      return (this.generated[pc] = this.generate(alone, [pc]));
    }
    const entries = chunk.sections.map((one) => one.pc).filter((one) => this.entries.has(one));
    const generated = this.generate(chunk, entries);
    for (const entry of entries) this.generated[entry] = generated;
    return generated;
  }

  private generate({ sections, nextPc }: Chunk, entries: readonly number[]): Generated {
    const w = new Writer(this.target, activationOf(this.target, sections[0].code));
    w.add(`var ${FRAME_WORD}=registers[${Register.frame}]>>2,step=registers[${Register.step}];`);
    emitSections(w, sections, entries, `return ${nextPc};`);
    return this.compile(w, ["pc"]) as Generated;
  }

  private routine(index: number): unknown {
    const { target } = this;
    if (!this.routines[index]) {
      const code = target.state.layout.program.functions[index];
      const w = new Writer(target, activationOf(target, code));
      this.routines[index] = this.compile(w, emitRoutine(w));
    }
    return this.routines[index];
  }

  private compile(w: Writer, parameters: readonly string[]): unknown {
    const links = [...w.links].map((name) => `var ${name};`).join("");
    // V8 shares code between equal sources, and then stops treating the arrays as constants.
    const source = `"use strict";/*${generatedCount++}*/${links}return(function(${parameters}){${w}});`;
    // As parameters they need no test of whether they have been initialised.
    return new Function(Object.keys(this.environment).join(), source)(
      ...Object.values(this.environment),
    );
  }
}
