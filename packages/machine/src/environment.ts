import type { Site } from "@mazestep/compiler";
import { Accesses } from "./checks/accesses";
import { SharedBuffers } from "./checks/shared-buffers";
import { exactResult, fromHalves, highHalf, lowHalf, quickResult } from "./checks/wide-arithmetic";
import type { CodeMap } from "./emit/code-map";
import { isSigned } from "./emit/scalars";
import type { References } from "./emit/writer";
import type { Access } from "./finding";
import { topFrame } from "./frames";
import { Library } from "./library/library";
import type { Audience } from "./listeners";
import { Register } from "./memory/registers";
import type { State } from "./state";

/** With fewer frames than this, an overflow is the fault of a large array and not of recursion. */
const SHALLOW_DEPTH = 100;

export function reportStackOverflow(state: State, at: Site, callee: string): never {
  const depth = state.memory.registers[Register.depth];
  const reason = depth < SHALLOW_DEPTH ? "large-frame" : "depth";
  return state.reporter.fault(at, { kind: "stack-overflow", function: callee, depth, reason });
}

/** All that generated code can reach: views of memory, and functions that take numbers. */
export function createEnvironment(
  state: State,
  map: CodeMap,
  references: References,
  audience: Audience,
): object {
  const { memory, blocks, reporter, layout } = state;
  const { places, mentions, calculations, compares } = references;
  const sharedBuffers = new SharedBuffers(state);
  const accesses = new Accesses(state, sharedBuffers);
  const library = new Library(state, accesses, sharedBuffers, audience);
  const accessOf = (isWrite: boolean): Access => (isWrite ? "write" : "read");

  function overflow(id: number): void {
    const { at, text } = calculations.entries[id].mention;
    reporter.warnOnce("signed-overflow", at, () => ({ kind: "signed-overflow", expression: text }));
  }

  return {
    registers: memory.registers,
    i8: new Int8Array(memory.bytes.buffer),
    u8: memory.bytes,
    i16: new Int16Array(memory.bytes.buffer),
    u16: new Uint16Array(memory.bytes.buffer),
    i32: memory.words,
    shadow8: memory.shadow,
    shadow16: new Int16Array(memory.shadow.buffer),
    shadow32: memory.shadowWords,
    dirty: memory.dirty,
    suspects: sharedBuffers.suspects,
    flagged: audience.flaggedPoints,
    watched: audience.watched,
    argumentWords: library.argumentWords,

    touch: (address: number, size: number) => memory.touch(address, size),
    copy: (to: number, from: number, size: number) => memory.copy(to, from, size),
    clear: (to: number, size: number, isInitialised: boolean) =>
      memory.fill(to, size, 0, isInitialised),
    callLibrary: (id: number, resultAddress: number) => library.call(id, resultAddress),
    closeVariables: (count: number) => blocks.popVariables(count),
    openVariable(start: number, size: number, variable: number): number {
      const code = blocks.hasFreeSlot ? null : topFrame(state)?.code;
      if (code) reportStackOverflow(state, code.entry.at, code.name);
      return blocks.pushVariable(start, size, variable);
    },
    wide(id: number, aLow: number, aHigh: number, bLow: number, bHigh: number): number {
      const { operator, scalar } = calculations.entries[id];
      const quick = (aHigh | bHigh) === 0 ? quickResult(operator, aLow >>> 0, bLow >>> 0) : NaN;
      if (!Number.isNaN(quick)) {
        memory.registers[Register.high] = quick / 2 ** 32;
        return quick | 0;
      }
      const signed = isSigned(scalar);
      const exact = exactResult(
        operator,
        fromHalves(aLow, aHigh, signed),
        fromHalves(bLow, bHigh, signed),
      );
      if (signed && BigInt.asIntN(64, exact) !== exact) overflow(id);
      memory.registers[Register.high] = highHalf(exact);
      return lowHalf(exact);
    },

    overflow,
    divisionByZero(id: number): void {
      const { at, text } = calculations.entries[id].mention;
      reporter.fault(at, { kind: "division-by-zero", expression: text });
    },
    uninitialised(id: number): void {
      const { at, text } = mentions.entries[id];
      reporter.warnOnce("uninitialised-read", at, () => ({
        kind: "uninitialised-read",
        expression: text,
      }));
    },
    stackOverflow(resumePc: number, functionIndex: number): void {
      const { name, entry } = layout.program.functions[functionIndex];
      reportStackOverflow(state, (map.steps[resumePc]?.point ?? entry).at, name);
    },
    straySubscript: (
      id: number,
      isWrite: boolean,
      root: number,
      address: number,
      indexes: number[],
    ) => accesses.straySubscript(places.entries[id], accessOf(isWrite), root, address, indexes),
    badPointee: (
      id: number,
      isWrite: boolean,
      address: number,
      block: number,
      size: number,
      source: number,
    ) =>
      accesses.badPointee(places.entries[id], accessOf(isWrite), { address, block }, size, source),
    hold: (address: number, block: number, id: number) =>
      sharedBuffers.hold({ address, block }, mentions.entries[id]),
    beforeSharedWrite: (block: number, address: number, size: number) =>
      sharedBuffers.beforeWrite(block, address, size),
    afterSharedWrite: (id: number) => sharedBuffers.afterWrite(places.entries[id].mention.at),

    reached: (point: number) => audience.listener.reached(point),
    wrote: (address: number, size: number) => audience.listener.wrote(address, size),
    read: (address: number, size: number) => audience.observer?.read(address, size),
    willWrite: (address: number, size: number) => audience.observer?.willWrite(address, size),
    compared(
      id: number,
      aLow: number,
      aHigh: number,
      bLow: number,
      bHigh: number,
      result: number,
    ): void {
      const compare = compares.entries[id];
      const { scalar } = compare.left;
      const valueOf = (low: number, high: number): bigint =>
        scalar === "i32" ? BigInt(low) : fromHalves(low, high, isSigned(scalar));
      audience.observer?.compared(
        compare,
        valueOf(aLow, aHigh),
        valueOf(bLow, bHigh),
        result !== 0,
      );
    },
  };
}
