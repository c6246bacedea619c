import type { FunctionCode, Program } from "@mazestep/compiler";
import { EXIT_PC } from "./code-map";
import { sectionsOf, type Section } from "./sections";
import type { Target } from "./writer";

/**
 * Instructions and operands per generated function. A jump within one is much cheaper than a jump
 * between two. But V8 optimises the whole function again whenever a new path in it is first taken,
 * in a time that grows faster than its size: at three times this, that cost more than the run.
 */
const CHUNK_WEIGHT = 220;

/** WebAssembly is optimised only once, so more functions can share a chunk. */
const TRANSLATED_CHUNK_WEIGHT = 800;

/** The observed build runs a step at a time, so little of it is ever needed. */
const OBSERVED_CHUNK_WEIGHT = 20;

/** A loop is kept in one chunk up to this many times that weight. */
const LOOP_ALLOWANCE = 3;

/** Sections that become one generated function. */
export interface Chunk {
  readonly sections: Section[];
  /** The pc that the last section falls into. */
  nextPc: number;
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

const sum = (weights: readonly number[]): number => weights.reduce((a, b) => a + b, 0);

/** A function is split only if it is too large for any chunk. */
export function planChunks({
  state: { layout, map },
  routines,
  isObserved,
  needs,
}: Target): Chunk[] {
  const capacity = isObserved
    ? OBSERVED_CHUNK_WEIGHT
    : needs
      ? TRANSLATED_CHUNK_WEIGHT
      : CHUNK_WEIGHT;
  const pointedTo = new Set(layout.program.statics.map(({ code }) => code));
  const chunks: Chunk[] = [];
  let room = 0;
  for (const code of calleesFirst(layout.program)) {
    if (routines.of(code) && !pointedTo.has(code)) continue;
    const sections = sectionsOf(map, routines, code);
    const weights = sections.map(
      ({ opening, instructions }) =>
        (opening ? 3 : 0) + sum(instructions.map((one) => routines.weightOf(one))),
    );
    if (sum(weights) > room) room = 0;
    for (let i = 0, length; i < sections.length; i += length) {
      const { loopLength, pc } = sections[i];
      const most = LOOP_ALLOWANCE * capacity;
      const isWhole = loopLength <= most && sum(weights.slice(i, i + loopLength)) <= most;
      length = (isWhole && loopLength) || 1;
      const weight = sum(weights.slice(i, i + length));
      if (weight > room) {
        if (i > 0) chunks[chunks.length - 1].nextPc = pc;
        chunks.push({ sections: [], nextPc: EXIT_PC });
        room = capacity;
      }
      chunks[chunks.length - 1].sections.push(...sections.slice(i, i + length));
      room -= weight;
    }
  }
  return chunks;
}
