import { floatOfBits, sizeOf, withLengths } from "@mazestep/compiler";
import type { CType, FunctionCode, Local, Program, Static, StepPoint } from "@mazestep/compiler";
import {
  callerOf,
  Field,
  hasJustEntered,
  Header,
  Register,
  topFrame,
  unreachableBlocks,
  variableAt,
  waitingPc,
} from "@mazestep/machine";
import type { Block, Frame, Machine, Pointer, WrittenFile } from "@mazestep/machine";
import { INT, type ByteRange, type Datum } from "./datum";

/** Where a reference that is not set is said to lead. It is beyond memory, so nothing there has a value. */
const NOWHERE: ByteRange = { address: 0x70000000, size: 0 };

/** A `long double` uses only its first 10 bytes. */
export function valueBytes(type: CType): number {
  return type.kind === "float" ? Math.min(type.size, 10) : sizeOf(type);
}

/** A variable where it lies. The frame is null for one that is static. */
export interface Found {
  readonly name: string;
  readonly variable: Local | Static;
  readonly whole: Datum;
  readonly frame: Frame | null;
}

/** What the readers of one run share. */
export interface Placer {
  readonly live: Reader;
  /** The reader whose instant the machine is known to stand at. */
  placed: Reader | null;
}

/** A view of a run at one instant. It writes nothing, and raises no finding. */
export class Reader {
  constructor(
    private readonly machine: Machine,
    private readonly placer: Placer,
    /** Brings the machine to this reader's instant. */
    private readonly seek: () => void,
  ) {}

  /**
   * The reader for an object that outlives one read. It shows the instant of the innermost read or
   * probe in progress, and throws if there is none.
   */
  get live(): Reader {
    return this.placer.live;
  }

  get program(): Program {
    return this.machine.program;
  }

  /** The machine's own state. Do not keep it, since the next seek changes it. */
  get state(): Machine["state"] {
    if (this.placer.placed !== this) {
      this.seek();
      this.placer.placed = this;
    }
    return this.machine.state;
  }

  get step(): number {
    return this.state.memory.registers[Register.step];
  }

  get depth(): number {
    return this.state.memory.registers[Register.depth];
  }

  get outputLength(): number {
    return this.state.memory.registers[Register.outputLength];
  }

  /** How many bytes of what was typed the program has taken. */
  get inputLength(): number {
    return this.state.memory.registers[Register.inputTaken];
  }

  /** How much of `Output.terminal` has been shown. */
  get terminalLength(): number {
    return this.state.memory.registers[Register.terminalLength];
  }

  get writtenFiles(): WrittenFile[] {
    const files = this.state.streams.files.written();
    return files.map(({ name, bytes }) => ({ name, bytes: bytes.slice() }));
  }

  /** The point of the step that comes next. It is right only between steps. */
  get next(): StepPoint | null {
    const { map, memory } = this.state;
    const step = map.steps[memory.registers[Register.pc]];
    const top = step?.code.isHidden ? this.top : null;
    // Hidden code is resumed, which the user sees as being back at their call of it.
    return top ? this.callSiteOf(top) : (step?.point ?? null);
  }

  get top(): Frame | null {
    return topFrame(this.state);
  }

  /** Whether this step entered the innermost call. */
  get isEntering(): boolean {
    return hasJustEntered(this.state);
  }

  callerOf(frame: Frame): Frame | null {
    return callerOf(this.state, frame);
  }

  /** Innermost first. */
  *frames(): Generator<Frame> {
    for (let frame = this.top; frame; frame = this.callerOf(frame)) yield frame;
  }

  /** Whether a call of the same function stands now where this frame stood. */
  hasFrameLike({ address, depth, code }: Frame): boolean {
    const { words, registers } = this.state.memory;
    const index = words[(address + Header.functionIndex) >> 2];
    return registers[Register.depth] >= depth && this.program.functions[index] === code;
  }

  /** The step that entered the call which now stands there. It does not walk the stack. */
  entryOfFrameLike({ address }: Frame): number {
    return this.state.memory.words[(address + Header.entered) >> 2];
  }

  /** Where the frame's caller waits for it. Null for `main`. */
  callSiteOf(frame: Frame): StepPoint | null {
    return this.state.map.steps[waitingPc(this.state, frame.address)]?.point ?? null;
  }

  /** Whether the innermost call is being left by an exception. */
  get isUnwinding(): boolean {
    const { unwinding } = this.program;
    return unwinding !== null && this.number(this.global(unwinding)) !== 0;
  }

  /** Whether the call that is returning gives a value. */
  hasResult({ code }: Frame): boolean {
    return code.result.kind !== "void" && !this.isUnwinding;
  }

  resultOf(frame: Frame): Datum {
    return this.referent({ type: frame.code.result, address: frame.address + Header.result });
  }

  /** A reference gives what it refers to, and a variable-length array has its lengths. */
  local(frame: Frame, variable: Local | Static): Datum {
    const type = withLengths(variable.type, (length) => {
      const datum = { type: length.type, address: this.addressOf(frame, length) };
      return Math.max(0, this.number(datum));
    });
    return this.referent({ type, address: this.addressOf(frame, variable) });
  }

  global(variable: Static): Datum {
    return this.referent({ type: variable.type, address: this.offsetOf(null, variable) });
  }

  /** Where the variable itself lies, even if it is a reference. */
  addressOf(frame: Frame, variable: Local | Static): number {
    const offset = this.offsetOf(frame.code, variable);
    return variable.storage === "static" ? offset : frame.address + offset;
  }

  /** Where a local lies in each frame of its function, or a static in memory. It needs no seek. */
  offsetOf(code: FunctionCode | null, variable: Local | Static): number {
    const { layout } = this.machine.state;
    if (variable.storage === "static") return layout.pointerTo(variable).address;
    const offset = code && layout.frameOf(code).offsets.get(variable);
    if (typeof offset !== "number")
      throw new Error(`${variable.name} is no local of that function`);
    return offset;
  }

  /** What a reference refers to. Anything else is given back as it is. */
  referent(datum: Datum): Datum {
    const { type } = datum;
    if (type.kind !== "pointer" || !type.implicit) return datum;
    const { address, size } = this.follow(datum.address);
    const { target } = type;
    if (size >= sizeOf(target)) return { type: target, address };
    const isVarying = target.kind === "array" && type.implicit === "storage";
    return { type: isVarying ? { ...target, length: 0 } : target, address: NOWHERE.address };
  }

  /** The live bytes from where the pointer at this address points, to the end of their block. */
  follow(at: number): ByteRange {
    const { memory, blocks } = this.state;
    const { words } = memory;
    const block = words[(at >> 2) + 1];
    if (!memory.isInitialised(at, 8) || !blocks.isAlive(block)) return NOWHERE;
    const address = words[at >> 2];
    const size = blocks.get(block, Field.end) - address;
    return address >= blocks.get(block, Field.start) && size >= 0 ? { address, size } : NOWHERE;
  }

  isInitialised({ type, address }: Datum): boolean {
    return this.state.memory.isInitialised(address, valueBytes(type));
  }

  /** The last step that wrote to the words that these bytes lie in, or 0. */
  lastWrite({ address, size }: ByteRange): number {
    return this.state.memory.lastWrite(address, size);
  }

  /** An integer, a pointer, or the bits of a float. */
  scalar({ type, address, bits }: Datum, bytes: Uint8Array = this.state.memory.bytes): bigint {
    const size = valueBytes(type);
    let value = 0n;
    for (let i = size - 1; i >= 0; i--) value = (value << 8n) | BigInt(bytes[address + i] ?? 0);
    const cut = type.kind === "integer" && type.signed ? BigInt.asIntN : BigInt.asUintN;
    return cut(bits?.width ?? 8 * size, value >> BigInt(bits?.offset ?? 0));
  }

  /** A number of any type, quickly. A long beyond 53 bits is rounded. */
  number(datum: Datum): number {
    const { type, address } = datum;
    const { words, bytes } = this.state.memory;
    const size = type.kind === "integer" ? type.size : sizeOf(type);
    if (type.kind === "float") return floatOfBits(this.scalar(datum), size);
    if (datum.bits || address % size !== 0) return Number(this.scalar(datum));
    const isSigned = type.kind === "integer" && type.signed;
    if (size === 1) return isSigned ? (bytes[address] << 24) >> 24 : (bytes[address] ?? 0);
    const low = words[address >> 2];
    if (size === 4) return isSigned ? low | 0 : low >>> 0;
    const isPlain = size === 8 && low >= 0 && words[(address >> 2) + 1] === 0;
    return isPlain ? low : Number(this.scalar(datum));
  }

  /** The `int` at an address, or null if it has no value. Probes read millions, and this is quick. */
  int(address: number): number | null {
    const { memory } = this.state;
    if (address % 4 === 0)
      return memory.shadowWords[address >> 2] === 0 ? memory.words[address >> 2] : null;
    const datum = { type: INT, address };
    return this.isInitialised(datum) ? this.number(datum) : null;
  }

  /** A copy of `count` integers in a row. */
  numbers({ type, address }: Datum, count: number): Int32Array {
    const size = sizeOf(type);
    if (size === 4 && type.kind === "integer" && address % 4 === 0 && address < NOWHERE.address)
      return this.state.memory.words.slice(address >> 2, (address >> 2) + count);
    if (size === 1 && type.kind === "integer" && address < NOWHERE.address) {
      const bytes = this.state.memory.bytes.slice(address, address + count);
      return new Int32Array(type.signed ? new Int8Array(bytes.buffer) : bytes);
    }
    return Int32Array.from({ length: count }, (_, i) =>
      this.number({ type, address: address + i * size }),
    );
  }

  pointer({ address }: Datum): Pointer {
    const { words } = this.state.memory;
    return { address: words[address >> 2] ?? 0, block: words[(address >> 2) + 1] ?? 0 };
  }

  block(id: number): Block | null {
    return this.state.describe(id);
  }

  /** The bytes from a pointer to the end of its block, even a freed one. */
  roomAt({ address, block }: Pointer): number {
    const { blocks } = this.state;
    const isWithin = blocks.isKnown(block) && address >= blocks.get(block, Field.start);
    return isWithin ? Math.max(0, blocks.get(block, Field.end) - address) : 0;
  }

  /** How many heap blocks the machine remembers. `heapBlocks` looks at each. */
  get heapBlockCount(): number {
    return this.state.memory.registers[Register.heapSlots];
  }

  /** The user's heap blocks that the machine remembers, freed ones too. */
  heapBlocks(): Block[] {
    return this.heapIds().flatMap((id) => this.block(id) ?? []);
  }

  /** Their ids alone, which are quick to list even for a million blocks. */
  heapIds(): number[] {
    return this.state.blocks.usersOwn();
  }

  /** The number that the user sees on a heap block. */
  serialOf(id: number): number {
    return this.state.blocks.get(id, Field.serial);
  }

  /** The first of those blocks that covers an address, be it freed or not. */
  ownBlockAt(address: number): Block | null {
    const { blocks } = this.state;
    const covers = (id: number): boolean =>
      address >= blocks.get(id, Field.start) && address < blocks.get(id, Field.end);
    return this.isInHeap(address) ? this.block(this.heapIds().find(covers) ?? 0) : null;
  }

  /** The machine calls a block leaked only once nothing points to it. This one may still be held. */
  unfreedBlock(): Block | null {
    return this.block(this.heapIds().find((id) => this.state.blocks.isAlive(id)) ?? 0);
  }

  isInHeap(address: number): boolean {
    return this.state.layout.isInHeap(address);
  }

  /** The live block in the heap that an address lies in, be it hidden or a variable-length array. */
  blockAt(address: number): Block | null {
    return this.isInHeap(address) ? this.block(this.state.blocks.liveAt(address)) : null;
  }

  /** Inside a statement, a pointer may so far be only in a temporary, or in what a call has returned. */
  leakedBlocks(isMidStatement: boolean = false): number[] {
    const { state, top } = this;
    if (!isMidStatement || !top) return unreachableBlocks(state, true);
    const resultBytes = this.program.functions.reduce(
      (most, { result }) => Math.max(most, result.kind === "struct" ? sizeOf(result) : 0),
      8,
    );
    const end = top.address + state.layout.frameOf(top.code).size + Header.result + resultBytes;
    return unreachableBlocks(state, true, [[top.address, end]]);
  }

  /** The variable whose own bytes hold an address, be it a reference or a temporary. */
  declaredAt(address: number): Pick<Found, "variable" | "frame"> | null {
    return variableAt(this.state, address);
  }

  /** The named variable that an address lies in. */
  variableAt(address: number): Found | null {
    if (this.isInHeap(address)) return this.varyingArrayAt(address);
    const found = variableAt(this.state, address);
    if (!found || found.variable.name === null) return null;
    const { variable, start, frame } = found;
    if (variable.type.kind === "pointer" && variable.type.implicit) return null;
    const whole = { type: variable.type, address: start };
    return { name: found.variable.name, variable, whole, frame };
  }

  private varyingArrayAt(address: number): Found | null {
    const block = this.state.layout.hasVaryingArrays ? this.blockAt(address) : null;
    const variable = block?.variable;
    if (variable?.storage !== "local" || variable.name === null) return null;
    for (const frame of this.frames()) {
      const whole = frame.code.locals.includes(variable) ? this.local(frame, variable) : null;
      if (whole && whole.address === block?.start)
        return { name: variable.name, variable, whole, frame };
    }
    return null;
  }
}
