import { sizeOf } from "@mazestep/compiler";
import type { CType, Local, Static, StepPoint } from "@mazestep/compiler";
import {
  addressIn,
  callerOf,
  Header,
  Register,
  topFrame,
  unreachableBlocks,
  variableAt,
} from "@mazestep/machine";
import type { Block, Frame, Machine, Pointer } from "@mazestep/machine";
import type { Datum } from "./datum";

/** Reads an integer or a pointer from bytes in the machine's order. */
export function decodeScalar(bytes: Uint8Array, start: number, type: CType): bigint {
  const size = sizeOf(type);
  let value = 0n;
  for (let i = size - 1; i >= 0; i--) value = (value << 8n) | BigInt(bytes[start + i] ?? 0);
  return type.kind === "integer" && type.signed ? BigInt.asIntN(8 * size, value) : value;
}

/** A view of the machine as it stands. It writes nothing, and raises no finding. */
export class Reader {
  readonly state: Machine["state"];

  constructor(private readonly machine: Machine) {
    this.state = machine.state;
  }

  get step(): number {
    return this.machine.step;
  }

  get depth(): number {
    return this.state.memory.registers[Register.depth];
  }

  get outputLength(): number {
    return this.state.memory.registers[Register.outputLength];
  }

  get top(): Frame | null {
    return topFrame(this.state);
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
    const index = this.state.memory.words[(address + Header.functionIndex) >> 2];
    return this.depth >= depth && this.machine.program.functions[index] === code;
  }

  /** Where the frame's caller waits for it. Null for `main`. */
  callSiteOf(frame: Frame): StepPoint | null {
    const pc = this.state.memory.words[(frame.address + Header.returnPc) >> 2];
    return this.machine.map.steps[pc]?.point ?? null;
  }

  resultOf(frame: Frame): Datum {
    return { type: frame.code.result, address: frame.address + Header.result };
  }

  local(frame: Frame, variable: Local | Static): Datum {
    if (variable.storage === "static") return this.global(variable);
    return { type: variable.type, address: addressIn(this.state, frame, variable) };
  }

  global(variable: Static): Datum {
    return { type: variable.type, address: this.state.layout.pointerTo(variable).address };
  }

  isInitialised({ type, address }: Datum): boolean {
    return this.state.memory.isInitialised(address, sizeOf(type));
  }

  scalar({ type, address }: Datum): bigint {
    return decodeScalar(this.state.memory.bytes, address, type);
  }

  /** An integer of any type, quickly. A long beyond 53 bits is rounded. */
  number(datum: Datum): number {
    const { type, address } = datum;
    const { words } = this.state.memory;
    const size = sizeOf(type);
    const low = words[address >> 2];
    const isPlain =
      size === 4 ? low >= 0 : size === 8 && low >= 0 && words[(address >> 2) + 1] === 0;
    return isPlain ? low : Number(this.scalar(datum));
  }

  /** A copy of `count` integers in a row. */
  numbers({ type, address }: Datum, count: number): Int32Array {
    const size = sizeOf(type);
    if (size === 4) return this.state.memory.words.slice(address >> 2, (address >> 2) + count);
    return Int32Array.from({ length: count }, (_, i) =>
      this.number({ type, address: address + i * size }),
    );
  }

  pointer({ address }: Datum): Pointer {
    const { words } = this.state.memory;
    return { address: words[address >> 2], block: words[(address >> 2) + 1] };
  }

  block(id: number): Block | null {
    return this.state.describe(id);
  }

  /** The heap blocks that the machine remembers, freed ones too. */
  heapBlocks(): Iterable<number> {
    return this.state.blocks.heapBlocks();
  }

  leakedBlocks(): number[] {
    return unreachableBlocks(this.state, true);
  }

  /** The named variable that an address lies in. */
  variableAt(address: number): { name: string; whole: Datum; frame: Frame | null } | null {
    const found = variableAt(this.state, address);
    if (!found || found.variable.name === null) return null;
    const { variable, start, frame } = found;
    return { name: found.variable.name, whole: { type: variable.type, address: start }, frame };
  }
}
