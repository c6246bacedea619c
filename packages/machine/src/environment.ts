import { bitsOfFloat } from "@mazestep/compiler";
import type { Local, Scalar } from "@mazestep/compiler";
import { Accesses } from "./checks/accesses";
import { SharedBuffers } from "./checks/shared-buffers";
import { Stack } from "./checks/stack";
import { Uninitialised } from "./checks/uninitialised";
import { Vacancies } from "./checks/vacancies";
import {
  fromHalves,
  highHalf,
  highOf,
  LONG_OPERATIONS,
  lowHalf,
  productFits,
  truncated,
  truncatedReal,
} from "./checks/wide-arithmetic";
import type { Call } from "./emit/code-map";
import { extendedFunctions, realOfExtended } from "./emit/extended";
import type { Rarity } from "./emit/needs";
import { isFloat, isSigned, SCALAR_BYTES } from "./emit/scalars";
import { References } from "./emit/writer";
import type { Access } from "./finding";
import { hiddenVia } from "./frames";
import { CHARACTER_CLASSES } from "./library/ctype";
import { Library } from "./library/library";
import type { Audience } from "./listeners";
import { Mark } from "./memory/marks";
import { UNFORESEEN, type Sizes } from "./memory/memory";
import { Register } from "./memory/registers";
import { viewAs, type Space } from "./memory/space";
import type { State } from "./state";

const accessOf = (isWrite: boolean): Access => (isWrite ? "write" : "read");

function valueOf(scalar: Scalar, low: number | bigint, high: number): bigint {
  if (typeof low === "bigint") return low;
  if (isFloat(scalar)) return bitsOfFloat(low, SCALAR_BYTES[scalar]);
  return SCALAR_BYTES[scalar] < 4 || scalar === "i32"
    ? BigInt(low)
    : fromHalves(low, high, isSigned(scalar));
}

/**
 * The bytes of all the arrays that `bind` names. Data has three planes and a flag for 8 bytes, and
 * the table a flag per entry. The rest is small, or a few numbers for each point.
 */
export function spaceNeeded({ data, table }: Sizes, pointCount: number): number {
  return 3.2 * data + 1.1 * table + 64 * pointCount + 2 ** 18;
}

/** What generated code calls when it meets each rarity. */
const REMEDIES: Readonly<Record<string, Rarity>> = {
  overflow: "overflow",
  checkProduct: "overflow",
  straySubscript: "stray",
  badPointee: "stray",
  uninitialised: "uninitialised",
  carried: "carried",
  vacant: "vacant",
  beforeSharedWrite: "shared",
};

/** All that generated code can reach: views of memory, and functions that take numbers. */
export class Environment {
  readonly references = new References();
  /** Those that the run has met so far. */
  readonly rarities = new Set<Rarity>();
  readonly stack: Stack;
  readonly sharedBuffers: SharedBuffers;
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

  /** By the names that generated code uses. They hold until memory moves. */
  bind(space: Space): Record<string, unknown> {
    this.sharedBuffers.moveTo(space);
    this.audience.moveTo(space, this.state.memory.data.bytes);
    this.library.moveTo(space);
    this.vacancies.moveTo(space);
    this.state.reporter.moveTo(space);
    this.state.loops.moveTo(space);
    this.state.callees.moveTo(space);
    const names: Record<string, unknown> = {
      ...this.memory(),
      characterClasses: space.copy(CHARACTER_CLASSES),
      handed: space.take(Int32Array, 2),
      ...this.calls(),
      ...this.arithmetic(),
      ...extendedFunctions(this.state.memory.bytes, this.library.argumentWords),
      ...this.checks(),
      ...this.listening(),
      unforeseen: UNFORESEEN,
    };
    for (const [name, rarity] of Object.entries(REMEDIES)) {
      const remedy = names[name] as (...numbers: number[]) => unknown;
      names[name] = (...numbers: number[]): unknown => {
        this.rarities.add(rarity);
        return remedy(...numbers);
      };
    }
    return names;
  }

  private memory(): object {
    const { memory } = this.state;
    const { bytes } = memory;
    return {
      registers: memory.registers,
      i8: viewAs(Int8Array, bytes),
      u8: bytes,
      i16: viewAs(Int16Array, bytes),
      u16: viewAs(Uint16Array, bytes),
      i32: memory.words,
      f32: viewAs(Float32Array, bytes),
      f64: viewAs(Float64Array, bytes),
      shadow8: memory.shadow,
      shadow16: viewAs(Int16Array, memory.shadow),
      shadow32: memory.shadowWords,
      stamps: memory.stamps,
      table: memory.tableWords,
      tableDirty: memory.table.dirty,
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
    const { map, variables } = state;
    const callAt = (resumePc: number): Call => map.steps[resumePc]?.call as Call;
    return {
      argumentWords: library.argumentWords,
      argumentFloats: library.argumentFloats,
      families: library.families,
      hiddenVia: () => hiddenVia(state),
      linkCall: (id: number) => library.link(id),
      callees: state.callees.facts,
      lacksRoom: (resumePc: number, index: number, frame: number) =>
        stack.lacksRoom(callAt(resumePc).resume.at, state.layout.program.functions[index], frame),
      badCall(resumePc: number, address: number, block: number): void {
        const { resume, mention, method } = callAt(resumePc) as Extract<
          Call,
          { kind: "call-through" }
        >;
        state.callees.refuse({ address, block }, resume.at, mention.text, method !== undefined);
      },
      openVariable: (start: number, size: number, id: number) =>
        stack.openVariable(start, size, id),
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
    return {
      overflow,
      ...LONG_OPERATIONS,
      highOf,
      checkProduct(id: number, aLow: number, aHigh: number, bLow: number, bHigh: number): void {
        if (!productFits(aLow, aHigh, bLow, bHigh)) overflow(id);
      },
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
      followed: sharedBuffers.followed,
      furthest: state.reporter.furthest,
      removalMarks: vacancies.removalMarks,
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
        wrong: number,
        index: number,
        length: number,
      ) =>
        accesses.straySubscript(places[id], accessOf(isWrite), root, address, wrong, index, length),
      badPointee: (
        id: number,
        isWrite: boolean,
        address: number,
        block: number,
        size: number,
        source: number,
        alignment: number,
      ) =>
        accesses.badPointee(
          places[id],
          accessOf(isWrite),
          { address, block },
          size,
          source,
          alignment,
        ),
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
      counts: audience.counts,
      reached: (point: number) => audience.listener.reached(point),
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
