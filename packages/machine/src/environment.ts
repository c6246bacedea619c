import { bitsOfFloat } from "@mazestep/compiler";
import type { FunctionCode, Local, Scalar } from "@mazestep/compiler";
import { Accesses } from "./checks/accesses";
import { SharedBuffers } from "./checks/shared-buffers";
import { Stack } from "./checks/stack";
import { Uninitialised } from "./checks/uninitialised";
import { Vacancies } from "./checks/vacancies";
import {
  fromHalves,
  hasOverflowed,
  highHalf,
  lowHalf,
  truncated,
  truncatedReal,
  wideHigh,
  wideResult,
} from "./checks/wide-arithmetic";
import type { Call } from "./emit/code-map";
import { extendedFunctions, realOfExtended } from "./emit/extended";
import { isFloat, isSigned, SCALAR_BYTES } from "./emit/scalars";
import { References } from "./emit/writer";
import type { Access } from "./finding";
import { codeAt } from "./frames";
import type { LibraryFunction } from "./library/invocation";
import { Library, type Link } from "./library/library";
import { shortcutsOf } from "./library/shortcuts";
import { MAX_FRAMES } from "./limits";
import type { Audience } from "./listeners";
import { STACK_MARGIN, type Pointer } from "./memory/layout";
import { Mark } from "./memory/marks";
import { Register } from "./memory/registers";
import type { State } from "./state";

const accessOf = (isWrite: boolean): Access => (isWrite ? "write" : "read");

const unsignedOf = (low: number, high: number): number => (high >>> 0) * 2 ** 32 + (low >>> 0);

function valueOf(scalar: Scalar, low: number | bigint, high: number): bigint {
  if (typeof low === "bigint") return low;
  if (isFloat(scalar)) return bitsOfFloat(low, SCALAR_BYTES[scalar]);
  return SCALAR_BYTES[scalar] < 4 || scalar === "i32"
    ? BigInt(low)
    : fromHalves(low, high, isSigned(scalar));
}

/** A function that a pointer leads to. */
interface Callee extends Pointer {
  readonly code: FunctionCode;
  readonly pc: number;
  /** Its frame fits at any address up to this. */
  readonly lastFrame: number;
}

/** All that generated code can reach: views of memory, and functions that take numbers. */
export class Environment {
  readonly references = new References();
  readonly stack: Stack;
  private readonly sharedBuffers: SharedBuffers;
  private readonly accesses: Accesses;
  private readonly uninitialised: Uninitialised;
  private readonly vacancies: Vacancies;
  readonly library: Library;

  constructor(
    private readonly state: State,
    private readonly audience: Audience,
  ) {
    this.stack = new Stack(state);
    this.sharedBuffers = new SharedBuffers(state);
    this.accesses = new Accesses(state, this.sharedBuffers);
    this.uninitialised = new Uninitialised(state);
    this.vacancies = new Vacancies(state);
    this.library = new Library(
      state,
      this.accesses,
      this.sharedBuffers,
      this.uninitialised,
      this.vacancies,
      audience,
    );
  }

  /** By the names that generated code uses. They hold until memory is enlarged. */
  bind(): object {
    this.sharedBuffers.fit();
    this.audience.fit(this.state.memory.data.bytes);
    return {
      ...this.memory(),
      ...this.calls(),
      ...shortcutsOf(this.library),
      ...this.arithmetic(),
      ...extendedFunctions(this.state.memory.bytes.buffer, this.library.argumentWords),
      ...this.checks(),
      ...this.listening(),
    };
  }

  private memory(): object {
    const { memory } = this.state;
    const { buffer } = memory.bytes;
    return {
      registers: memory.registers,
      i8: new Int8Array(buffer),
      u8: memory.bytes,
      i16: new Int16Array(buffer),
      u16: new Uint16Array(buffer),
      i32: memory.words,
      f32: new Float32Array(buffer),
      f64: new Float64Array(buffer),
      shadow8: memory.shadow,
      shadow16: new Int16Array(memory.shadow.buffer),
      shadow32: memory.shadowWords,
      stamps: memory.stamps,
      table: memory.tableWords,
      dirty: memory.data.dirty,
      touch: (address: number, size: number) => memory.touch(address, size),
      stamp: (address: number, size: number) => memory.stamp(address, size),
      copy: (to: number, from: number, size: number) => memory.copy(to, from, size),
      clear: (to: number, size: number, isInitialised: boolean) =>
        memory.fill(to, size, 0, isInitialised),
      work: memory.work,
      workAlarm: memory.alarm,
      spend: (work: number) => memory.spend(work),
    };
  }

  private calls(): object {
    const { state, stack, library } = this;
    const { map, blocks, variables } = state;
    const callAt = (resumePc: number): Call => map.steps[resumePc]?.call as Call;
    const { registers } = state.memory;
    const room = Math.min(state.layout.stackEnd, state.memory.data.bytes - STACK_MARGIN);
    /** By the pc of a call by pointer: where it last led. */
    const callees: (Callee | null)[] = map.steps.map(() => null);
    function findCallee(resumePc: number, address: number, block: number): Callee {
      const call = callAt(resumePc) as Extract<Call, { kind: "call-through" }>;
      const { type, mention, resume, method } = call;
      const isVirtual = method !== undefined;
      const code = stack.calleeOf({ address, block }, type, resume.at, mention.text, isVirtual);
      const lastFrame = room - state.layout.frameOf(code).size;
      return { address, block, code, pc: map.pcOf(code.entry), lastFrame };
    }
    return {
      argumentWords: library.argumentWords,
      argumentFloats: library.argumentFloats,
      linkCall: (id: number) => library.link(id),
      beginCall: (link: Link) => library.begin(link),
      endCall: (result: ReturnType<LibraryFunction>, link: Link, resultAddress: number) =>
        library.end(result, link, resultAddress),
      handed: new Int32Array(new ArrayBuffer(8)),
      checkRoom: (resumePc: number, index: number, frame: number) =>
        stack.checkRoom(callAt(resumePc).resume.at, state.layout.program.functions[index], frame),
      calleeAt(resumePc: number, address: number, block: number, frame: number): number {
        let latest = callees[resumePc];
        if (latest?.address !== address || latest.block !== block)
          latest = callees[resumePc] = findCallee(resumePc, address, block);
        if (frame > latest.lastFrame || registers[Register.depth] === MAX_FRAMES)
          stack.checkRoom(callAt(resumePc).resume.at, latest.code, frame);
        return latest.pc;
      },
      isHiddenFrame: (frame: number) => codeAt(state, frame).isHidden,
      openVariable: (start: number, size: number, id: number) =>
        stack.openVariable(start, size, id),
      closeVariables: (count: number) => blocks.popVariables(count),
      closeFrame: (frame: number) => stack.closeFrame(frame),
      allocateArray: (id: number, frame: number, size: number) =>
        stack.allocateArray(variables.entries[id] as Local, frame, size),
    };
  }

  private arithmetic(): object {
    const { reporter } = this.state;
    const { registers } = this.state.memory;
    const { calculations } = this.references;
    function overflow(id: number): void {
      const { at, text } = calculations.entries[id].mention;
      reporter.warnOnce("signed-overflow", at, () => ({
        kind: "signed-overflow",
        expression: reporter.quote(text),
      }));
    }
    function split(value: bigint): number {
      registers[Register.high] = highHalf(value);
      return lowHalf(value);
    }
    function wide(id: number, aLow: number, aHigh: number, bLow: number, bHigh: number): number {
      const { operator, scalar } = calculations.entries[id];
      const signed = scalar === "i64";
      const low = wideResult(operator, signed, aLow, aHigh, bLow, bHigh);
      registers[Register.high] = wideHigh();
      if (signed && hasOverflowed(operator)) overflow(id);
      return low;
    }
    function splitNumber(value: number): number {
      registers[Register.high] = value / 2 ** 32;
      return value | 0;
    }
    // Operands from 0 up to 2⁵² are the same signed or not, and a double holds them exactly.
    const wideProduct: typeof wide = (id, aLow, aHigh, bLow, bHigh) => {
      const product = unsignedOf(aLow, aHigh) * unsignedOf(bLow, bHigh);
      return product < 2 ** 52 ? splitNumber(product) : wide(id, aLow, aHigh, bLow, bHigh);
    };
    const wideQuotient: typeof wide = (id, aLow, aHigh, bLow, bHigh) => {
      if ((aHigh | bHigh) >>> 20 !== 0) return wide(id, aLow, aHigh, bLow, bHigh);
      return splitNumber(Math.floor(unsignedOf(aLow, aHigh) / unsignedOf(bLow, bHigh)));
    };
    const wideRemainder: typeof wide = (id, aLow, aHigh, bLow, bHigh) => {
      if ((aHigh | bHigh) >>> 20 !== 0) return wide(id, aLow, aHigh, bLow, bHigh);
      const a = unsignedOf(aLow, aHigh);
      const b = unsignedOf(bLow, bHigh);
      return splitNumber(a - Math.floor(a / b) * b);
    };
    return {
      overflow,
      wide,
      wideProduct,
      wideQuotient,
      wideRemainder,
      divisionByZero(id: number): void {
        const { at, text } = calculations.entries[id].mention;
        reporter.fault(at, { kind: "division-by-zero", expression: reporter.quote(text) });
      },
      truncate: (value: number, isUnsigned: boolean) => split(truncated(value, isUnsigned)),
      truncateExtended: (bits: bigint, isUnsigned: boolean) =>
        split(truncatedReal(realOfExtended(bits), isUnsigned)),
    };
  }

  private checks(): object {
    const { state, accesses, sharedBuffers, uninitialised, vacancies } = this;
    const places = this.references.places.entries;
    const mentions = this.references.mentions.entries;
    return {
      suspects: sharedBuffers.suspects,
      loopStarts: state.loops.starts,
      uninitialised: (id: number, shadow: number) => uninitialised.used(mentions[id], shadow),
      carried: (shadow: number, id?: number) =>
        uninitialised.carried(shadow, id === undefined ? id : mentions[id]),
      gaveNoResult: (index: number, address: number, size: number) =>
        uninitialised.gaveNoResult(state.layout.program.functions[index], address, size),
      __vacate: (address: number, size: number) => vacancies.vacate(address, size),
      __fence: (address: number, size: number) => state.memory.mark(address, size, Mark.beyond),
      __end_scope: (address: number, size: number) => state.memory.mark(address, size, Mark.ended),
      __occupy: (address: number, size: number) => state.memory.mark(address, size, Mark.unset),
      vacant: (id: number, address: number, size: number) =>
        vacancies.check(mentions[id], address, size),
      passedUninitialised: (id: number) => uninitialised.passedToHiddenCode(mentions[id]),
      straySubscript: (
        id: number,
        isWrite: boolean,
        root: number,
        address: number,
        indexes: number[],
        lengths: number[],
      ) => accesses.straySubscript(places[id], accessOf(isWrite), root, address, indexes, lengths),
      badPointee: (
        id: number,
        isWrite: boolean,
        address: number,
        block: number,
        size: number,
        source: number,
      ) => accesses.badPointee(places[id], accessOf(isWrite), { address, block }, size, source),
      hold: (address: number, block: number, id: number) =>
        sharedBuffers.hold({ address, block }, mentions[id]),
      beforeSharedWrite: (block: number, address: number, size: number) =>
        sharedBuffers.beforeWrite(block, address, size),
      afterSharedWrite: (id: number) => sharedBuffers.afterWrite(places[id].mention.at),
    };
  }

  private listening(): object {
    const { audience } = this;
    const { compares, instructions, places, values } = this.references;
    return {
      flagged: audience.flaggedPoints,
      watched: audience.watched,
      watchBounds: audience.bounds,
      reached: audience.hookFor(this.state.memory.registers),
      wrote: (address: number, size: number) => audience.listener.wrote(address, size),
      read: (address: number, size: number) => audience.observer?.read(address, size),
      willWrite: (address: number, size: number) => audience.observer?.willWrite(address, size),
      began: (id: number) => audience.tracer?.began(instructions.entries[id]),
      located: (id: number, address: number, size: number, isWrite: boolean) =>
        audience.tracer?.located(places.entries[id], address, size, isWrite),
      computed(id: number, low: number | bigint, high: number): void {
        const value = values.entries[id];
        audience.tracer?.computed(value, valueOf(value.scalar, low, high));
      },
      compared(
        id: number,
        aLow: number | bigint,
        aHigh: number,
        bLow: number | bigint,
        bHigh: number,
        result: number,
      ): void {
        const compare = compares.entries[id];
        const { scalar } = compare.left;
        audience.observer?.compared(
          compare,
          valueOf(scalar, aLow, aHigh),
          valueOf(scalar, bLow, bHigh),
          result !== 0,
        );
      },
    };
  }
}
