import type { Arena } from "../memory/space";
import { planChunks, type Chunk } from "./chunks";
import { EXIT_PC } from "./code-map";
import { LINK_WRITERS, writeChunk, type Written } from "./functions";
import type { Section } from "./sections";
import { translateChunks } from "./translation";
import type { Target } from "./writer";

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
  /** By pc. It is read at each pause, and a `Set` is slower. */
  private readonly isEntry: boolean[];
  private readonly chunks: readonly Chunk[];
  private readonly environment: Record<string, unknown>;
  /** The sections that stay JavaScript call these too. */
  private translated: ReadonlyMap<string, unknown> = new Map();
  /** Whether some of its chunks that could be WebAssembly are not. */
  isBehind = true;

  /** `environment` has all that generated code may name. `pauses` counts them by pc, for all builds. */
  constructor(
    private readonly target: Target,
    environment: Record<string, unknown>,
    private readonly pauses: Map<number, number>,
  ) {
    this.environment = { ...environment };
    for (const [maker, write] of Object.entries(LINK_WRITERS)) {
      const made: unknown[] = [];
      this.environment[maker] = (id: number) =>
        (made[id] ??= this.translated.get(maker + id) ?? this.compile(write(target, id)));
    }
    this.generated = target.state.map.steps.map(() => null);
    this.isEntry = target.state.map.steps.map(() => false);
    this.chunks = planChunks(target);
    for (const chunk of this.chunks) {
      const earlier = new Set<Section>();
      chunk.sections.forEach((section, position) => {
        const { pc, opening, sources } = section;
        this.homes[pc] = { chunk, position };
        const isEntry = opening || position === 0 || sources.some((one) => !earlier.has(one));
        const isPause = (pauses.get(pc) ?? 0) >= FREQUENT_PAUSES;
        if (isEntry || isPause || target.isObserved) this.isEntry[pc] = true;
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
    if (this.isEntry[pc]) return;
    const count = (this.pauses.get(pc) ?? 0) + 1;
    this.pauses.set(pc, count);
    if (count < FREQUENT_PAUSES) return;
    this.isEntry[pc] = true;
    this.generated[pc] = null;
    this.isBehind = true;
  }

  /** From now on the chunks run as WebAssembly. The environment's arrays must lie in the arena. */
  translate(arena: Arena): void {
    const chunks = new Map(this.chunks.map((chunk) => [chunk, this.entriesOf(chunk)]));
    const { run, entries, functions } = translateChunks(
      this.target,
      chunks,
      this.environment,
      arena,
    );
    for (const entry of entries) this.generated[entry] = run;
    this.translated = functions;
    this.isBehind = false;
  }

  isTrap(error: unknown): boolean {
    return this.target.needs !== null && error instanceof WebAssembly.RuntimeError;
  }

  private entriesOf({ sections }: Chunk): number[] {
    return sections.map(({ pc }) => pc).filter((pc) => this.isEntry[pc]);
  }

  private generateAt(pc: number): Generated {
    const { chunk, position } = this.homes[pc];
    if (!this.isEntry[pc]) {
      const nextPc = chunk.sections[position + 1]?.pc ?? chunk.nextPc;
      const alone = { sections: [chunk.sections[position]], nextPc };
      return (this.generated[pc] = this.compile(writeChunk(this.target, alone, [pc])) as Generated);
    }
    const entries = this.entriesOf(chunk);
    const generated = this.compile(writeChunk(this.target, chunk, entries)) as Generated;
    for (const entry of entries) this.generated[entry] = generated;
    return generated;
  }

  private compile({ w, parameters }: Written): unknown {
    const links = [...w.links.keys()].map((name) => `var ${name};`).join("");
    // V8 shares code between equal sources, and then stops treating the arrays as constants.
    const source = `"use strict";/*${generatedCount++}*/${links}return(function(${parameters}){${w.declarations}${w}});`;
    // As parameters they need no test of whether they have been initialised.
    return new Function(Object.keys(this.environment).join(), source)(
      ...Object.values(this.environment),
    );
  }
}
