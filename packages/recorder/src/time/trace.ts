import type { FunctionCode, Instruction, Place, Value } from "@mazestep/compiler";
import { Header, Register, topFrame, type Machine, type Tracer } from "@mazestep/machine";
import type { ByteRange } from "../values/datum";
import { slicesUpTo } from "./slices";
import type { Work } from "./work";

export interface Load extends ByteRange {
  /** Null where the library or hidden code did it. */
  readonly place: Place | null;
  readonly isInitialised: boolean;
}

export interface Store extends ByteRange {
  readonly place: Place | null;
  /** Where the library or hidden code copied the bytes from. Null if it made them. */
  readonly from: number | null;
}

/** A stretch of standard output that shows one operand. */
export interface Field {
  readonly start: number;
  readonly end: number;
  readonly operand: number;
  /** Where its text lay, if it was a string. */
  readonly from: number | null;
}

/** One instruction of the user's code as it ran, with all that hidden code did for it. */
export interface Deed {
  readonly step: number;
  /** Its place among the deeds of the step. */
  readonly index: number;
  readonly code: FunctionCode;
  /** Null for the first of a step, which enters a call or comes back from one. */
  readonly instruction: Instruction | null;
  /** A float is given as its bits. */
  readonly values: Map<Value, bigint>;
  readonly loads: Load[];
  readonly stores: Store[];
  /** The bytes of standard output that it printed. */
  readonly printed: { start: number; end: number };
  readonly fields: Field[];
  tookInput: boolean;
  /** Hidden code made too many stores, and the earliest are left out. */
  isCut: boolean;
}

const KEPT_STORES = 16_384;

/** Some milliseconds of the traced build. */
const WORK_PER_TRACED_SLICE = 10_000;

/** These copy from their second operand to their first. */
const COPYING = /^(memcpy|memmove|strn?cpy)$/;

class DeedTracer implements Tracer {
  readonly deeds: Deed[] = [];
  private deed: Deed | null = null;
  /** The instruction in progress, which may be hidden. */
  private instruction: Instruction | null = null;
  private isHidden = false;
  /** What the library function in progress last read. */
  private latestRead: ByteRange | null = null;
  /** Where the hidden store in progress takes its bytes from, if it only copies. */
  private copied: number | null = null;
  private printedBefore: number;
  private inputBefore: number;
  private readonly step: number;

  constructor(private readonly machine: Machine) {
    this.step = machine.step + 1;
    this.printedBefore = this.registers[Register.outputLength];
    this.inputBefore = this.inputPosition;
  }

  began(instruction: Instruction): void {
    this.settle();
    const { program, state } = this.machine;
    const index = state.memory.words[(this.registers[Register.frame] + Header.functionIndex) >> 2];
    const code = program.functions[index];
    [this.instruction, this.isHidden] = [instruction, code.isHidden];
    this.latestRead = this.copied = null;
    if (!this.deed) this.open(null, topFrame(state)?.code ?? code);
    if (!code.isHidden) this.open(instruction, code);
  }

  located(place: Place, address: number, size: number, isWrite: boolean): void {
    if (isWrite) return this.store(address, size, this.copied, place);
    const operand = this.instruction?.kind === "store" ? this.instruction.operand : null;
    const isCopy =
      (operand?.kind === "load" || operand?.kind === "bytes") && operand.place === place;
    if (!this.isHidden) this.load(address, size, place);
    else if (isCopy) this.copied = address;
  }

  computed(value: Value, bits: bigint): void {
    this.deed?.values.set(value, bits);
  }

  formatted(operand: number, start: number, end: number): void {
    const base = this.printedBefore;
    const { latestRead, instruction } = this;
    const isText =
      instruction?.kind === "library" && instruction.operands[operand]?.scalar === "pointer";
    const from = isText && latestRead ? latestRead.address : null;
    if (!this.isHidden)
      this.deed?.fields.push({ start: base + start, end: base + end, operand, from });
  }

  read(address: number, size: number): void {
    if (this.instruction?.kind !== "library") return;
    this.latestRead = { address, size };
    if (!this.isHidden) this.load(address, size, null);
  }

  willWrite(address: number, size: number): void {
    const { instruction, latestRead } = this;
    if (instruction?.kind !== "library") return;
    const isCopy = COPYING.test(instruction.name) && latestRead?.size === size;
    this.store(address, size, isCopy ? latestRead.address : null, null);
  }

  compared(): void {}

  called(): void {}

  /** Call when an instruction is done, to note what it printed and took. */
  settle(): void {
    const { deed, printedBefore: start, latestRead } = this;
    const [end, input] = [this.registers[Register.outputLength], this.inputPosition];
    if (deed) {
      deed.printed.end = end;
      deed.tookInput ||= input !== this.inputBefore;
      if (end === start && !this.isHidden) deed.fields.length = 0;
      const operand = end > start ? shownOperand(deed) : null;
      if (operand !== null) {
        const isText = latestRead !== null && latestRead.size >= end - start;
        deed.fields.push({ start, end, operand, from: isText ? latestRead.address : null });
      }
    }
    [this.printedBefore, this.inputBefore] = [end, input];
  }

  private get registers(): Int32Array {
    return this.machine.state.memory.registers;
  }

  /** It grows whenever the program takes input, by a line or within one. */
  private get inputPosition(): number {
    return this.registers[Register.inputTaken] + this.registers[Register.lineStart];
  }

  private open(instruction: Instruction | null, code: FunctionCode): void {
    const printed = { start: this.printedBefore, end: this.printedBefore };
    this.deed = {
      step: this.step,
      index: this.deeds.length,
      code,
      instruction,
      values: new Map(),
      loads: [],
      stores: [],
      printed,
      fields: [],
      tookInput: false,
      isCut: false,
    };
    this.deeds.push(this.deed);
  }

  private load(address: number, size: number, place: Place | null): void {
    const isInitialised = this.machine.state.memory.isInitialised(address, Math.min(size, 10));
    this.deed?.loads.push({ address, size, place, isInitialised });
  }

  private store(address: number, size: number, from: number | null, place: Place | null): void {
    const { deed } = this;
    if (!deed) return;
    const count = deed.stores.push({ address, size, from, place: this.isHidden ? null : place });
    if (count <= 2 * KEPT_STORES) return;
    deed.stores.splice(0, KEPT_STORES);
    deed.isCut = true;
  }
}

/** The operand that a call prints whole: `puts` has it first, and `<<` last. Null for a format. */
function shownOperand({ instruction }: Deed): number | null {
  if (instruction?.kind === "call") return instruction.operands.length - 1;
  return instruction?.kind === "library" && !instruction.name.includes("printf") ? 0 : null;
}

/** Runs the machine's next step in the traced build. */
export function* traceStep(machine: Machine): Work<Deed[]> {
  const [tracer, step] = [new DeedTracer(machine), machine.step + 1];
  yield* slicesUpTo(machine, step, () => machine.trace(step, tracer, WORK_PER_TRACED_SLICE));
  tracer.settle();
  return tracer.deeds;
}
