import { Register } from "../memory/registers";
import { EXIT_PC } from "./code-map";
import { emitFunction, type Section } from "./instructions";
import type { Target } from "./writer";

/**
 * Characters of JavaScript per generated function. A jump within one is much cheaper than a jump
 * between two, but V8 does not optimise a function past 61,440 bytes of bytecode.
 */
const CHUNK_CHARACTERS = 24_000;

/** Runs from `pc`. Returns the pc in another chunk to go on at, or `~pc` at the `stop` register's step. */
type Chunk = (pc: number) => number;

/** Runs from `pc` until the `stop` register's step is done or `main` has returned, and returns the next pc. */
export type Build = (pc: number) => number;

let builds = 0;

/** `environment` has everything that the generated code may name. */
export function build(target: Target, environment: object): Build {
  const sections = target.state.layout.program.functions.flatMap((code) =>
    emitFunction(target, code),
  );
  const groups = group(sections);
  const chunkAt = new Int32Array(target.state.map.steps.length);
  groups.forEach((members, index) => members.forEach(({ pc }) => (chunkAt[pc] = index)));

  // V8 shares code between equal sources, and then stops treating the arrays as constants.
  const source = `"use strict";/*${builds++}*/const{${Object.keys(environment).join(",")}}=environment;
return[${groups.map((members, i) => chunkSource(members, groups[i + 1]?.[0].pc ?? EXIT_PC)).join(",\n")}];`;
  const chunks = new Function("environment", source)(environment) as Chunk[];

  return (start) => {
    let pc = start;
    while (pc > EXIT_PC) pc = chunks[chunkAt[pc]](pc);
    return pc === EXIT_PC ? pc : ~pc;
  };
}

function group(sections: readonly Section[]): Section[][] {
  const groups: Section[][] = [];
  let characters = Infinity;
  for (const section of sections) {
    if (characters + section.text.length > CHUNK_CHARACTERS) {
      groups.push([]);
      characters = 0;
    }
    groups[groups.length - 1].push(section);
    characters += section.text.length;
  }
  return groups;
}

function chunkSource(sections: readonly Section[], nextPc: number): string {
  return `function(pc){let fp=registers[${Register.frame}],step=registers[${Register.step}];
for(;;)switch(pc){${sections.map(({ pc, text }) => `case ${pc}:${text}`).join("\n")}
return ${nextPc};default:return pc;}}`;
}
