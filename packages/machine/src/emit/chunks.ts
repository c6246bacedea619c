import type { FunctionCode, Instruction, Program } from "@mazestep/compiler";
import { EXIT_PC, type Call, type CodeMap } from "./code-map";
import { walk } from "./walk";
import type { Target } from "./writer";

/**
 * Instructions and operands per generated function. A jump within one is much cheaper than a jump
 * between two. But V8 optimises the whole function again whenever a new path in it is first taken,
 * in a time that grows faster than its size: at three times this, that cost more than the run.
 */
const CHUNK_WEIGHT = 220;

/** The observed build runs a step at a time, so little of it is ever needed. */
const OBSERVED_CHUNK_WEIGHT = 20;

/** The instructions from one pc to the next, which they fall into. */
export interface Section {
  readonly pc: number;
  readonly code: FunctionCode;
  /** What happens on arriving here, before the instructions. */
  readonly opening: "entry" | Call | null;
  readonly instructions: Instruction[];
}

/** Sections that become one generated function. */
export interface Chunk {
  readonly sections: Section[];
  /** The pc that the last section falls into. */
  nextPc: number;
}

function sectionsOf(map: CodeMap, code: FunctionCode): Section[] {
  const sections: Section[] = [];
  const open = (pc: number, opening: Section["opening"]): void => {
    sections.push({ pc, code, opening, instructions: [] });
  };
  open(map.pcOf(code.entry), "entry");
  for (const instruction of code.instructions) {
    if (instruction.kind === "label") open(map.pcOfLabel(code, instruction.label), null);
    if (instruction.kind === "step") open(map.pcOf(instruction.point), null);
    sections[sections.length - 1].instructions.push(instruction);
    if (instruction.kind === "call" || instruction.kind === "call-through")
      open(map.pcOf(instruction.resume), instruction);
  }
  return sections;
}

function weightOf({ opening, instructions }: Section): number {
  let weight = opening ? 3 : 0;
  for (const instruction of instructions) {
    weight++;
    walk(instruction, () => weight++);
  }
  return weight;
}

/** Each function comes just after those that it is the first to call, which keeps them together. */
function calleesFirst({ main, functions }: Program): FunctionCode[] {
  const order: FunctionCode[] = [];
  const seen = new Set<FunctionCode>();
  const pending = [...functions, main].map((code) => ({ code, isDue: false }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { code, isDue } = next;
    if (isDue) order.push(code);
    if (seen.has(code)) continue;
    seen.add(code);
    pending.push({ code, isDue: true });
    for (const each of [...code.instructions].reverse()) {
      if (each.kind === "call") pending.push({ code: each.callee, isDue: false });
    }
  }
  return order;
}

/** A function is split only if it is too large for any chunk. */
export function planChunks({ state: { layout, map }, isObserved }: Target): Chunk[] {
  const chunks: Chunk[] = [];
  let room = 0;
  for (const code of calleesFirst(layout.program)) {
    const sections = sectionsOf(map, code);
    const weights = sections.map(weightOf);
    if (weights.reduce((sum, weight) => sum + weight) > room) room = 0;
    sections.forEach((section, i) => {
      if (room <= 0) {
        if (i > 0) chunks[chunks.length - 1].nextPc = section.pc;
        chunks.push({ sections: [], nextPc: EXIT_PC });
        room = isObserved ? OBSERVED_CHUNK_WEIGHT : CHUNK_WEIGHT;
      }
      chunks[chunks.length - 1].sections.push(section);
      room -= weights[i];
    });
  }
  return chunks;
}
