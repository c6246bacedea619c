import { Register } from "../memory/registers";
import { FRAME_WORD } from "./addresses";
import { planChunks, type Chunk } from "./chunks";
import { EXIT_PC } from "./code-map";
import { emitSection } from "./instructions";
import { Writer, type Target } from "./writer";

/** Runs from `pc`. Returns `EXIT_PC` once `main` has returned, or `~pc` at the `stop` register's step. */
export type Build = (pc: number) => number;

/** Runs from `pc`. Returns the pc in another chunk to go on at, or `~pc` at the `stop` register's step. */
type Generated = (pc: number) => number;

let generatedCount = 0;

/** `environment` has all that generated code may name. A chunk is generated when it is first run. */
export function build(target: Target, environment: object): Build {
  const chunkAt = new Int32Array(target.state.map.steps.length);
  const generated = planChunks(target).map((chunk, index): Generated => {
    for (const { pc } of chunk.sections) chunkAt[pc] = index;
    return (pc) => (generated[index] = generate(target, chunk, environment))(pc);
  });

  return (start) => {
    let pc = start;
    while (pc > EXIT_PC) pc = generated[chunkAt[pc]](pc);
    return pc;
  };
}

/**
 * Each section follows the end of a labelled block, the first section's innermost. So `break` can
 * reach any later section directly, and only a jump backwards goes round by the `switch`.
 */
function generate(target: Target, { sections, nextPc }: Chunk, environment: object): Generated {
  const ahead = new Set(sections.map(({ pc }) => pc));
  const blocks = sections.map(({ pc }) => `at${pc}:{`).reverse();
  const cases = sections.map(({ pc }) => `case ${pc}:break at${pc};`);
  const bodies = sections.map((section) => {
    ahead.delete(section.pc);
    const w = new Writer(target, section.code, ahead);
    emitSection(w, section);
    return `}${w}\n`;
  });
  // V8 shares code between equal sources, and then stops treating the arrays as constants.
  const source = `"use strict";/*${generatedCount++}*/
const{${Object.keys(environment)}}=environment;
return(function(pc){let ${FRAME_WORD}=registers[${Register.frame}]>>2,step=registers[${Register.step}];
for(;;){${blocks.join("")}switch(pc){${cases.join("")}}return pc;
${bodies.join("")}return ${nextPc};}});`;
  return new Function("environment", source)(environment) as Generated;
}
