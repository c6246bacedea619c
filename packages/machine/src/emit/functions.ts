import { Register } from "../memory/registers";
import { FRAME_WORD } from "./addresses";
import type { Chunk } from "./chunks";
import { activationOf, emitSections } from "./instructions";
import { emitRoutine } from "./routine-calls";
import { Writer, type Target } from "./writer";

/** The code of one generated function. */
export interface Written {
  readonly w: Writer;
  readonly parameters: readonly string[];
}

export function writeChunk(
  target: Target,
  { sections, nextPc }: Chunk,
  entries: readonly number[],
): Written {
  const w = new Writer(target, activationOf(target, sections[0].code));
  w.add(`var ${FRAME_WORD}=registers[${Register.frame}]>>2;var step=registers[${Register.step}];`);
  emitSections(w, sections, entries, `return ${nextPc};`);
  return { w, parameters: ["pc"] };
}

function writeRoutine(target: Target, index: number): Written {
  const w = new Writer(target, activationOf(target, target.state.layout.program.functions[index]));
  return { w, parameters: emitRoutine(w) };
}

function writeHelper(target: Target, id: number): Written {
  const { parameters, write } = target.references.helpers.entries[id];
  const w = new Writer(target, activationOf(target, target.state.layout.program.main));
  w.add(write(w));
  return { w, parameters };
}

/** For the links that lead to generated code. */
export const LINK_WRITERS = { routine: writeRoutine, helper: writeHelper };
