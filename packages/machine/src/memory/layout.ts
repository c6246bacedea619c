import { alignUp, sizeOf } from "@mazestep/compiler";
import type { FunctionCode, Local, Program, Static } from "@mazestep/compiler";
import { HEAP_BYTES, STACK_BYTES } from "../limits";
import { variableSlot } from "./blocks";
import type { Extent } from "./memory";
import { argumentStatics, OWN_STATICS } from "./own-statics";

/** Nothing lives below this, so a stray read can be sent to address 0 and gets zeroes. */
export const STATICS_START = 0x10000;

/** Enough for a small program, which then needs no address beyond the start of its stack. */
export const LOW_HEAP_BYTES = 0x100000;
const FIRST_STACK_BYTES = 0x40000;

/** Beyond the top frame, where a library function leaves its result. */
export const STACK_MARGIN = 0x1000;

/** Offsets in every frame. Parameters follow the result, and locals follow them. */
export const Header = {
  returnPc: 0,
  caller: 4,
  entered: 8,
  functionIndex: 12,
  result: 16,
} as const;

export interface FrameLayout {
  readonly index: number;
  readonly size: number;
  readonly offsets: ReadonlyMap<Local, number>;
  /** For each local that is pointed to, where the frame keeps the id of its block. */
  readonly blockIdOffsets: ReadonlyMap<Local, number>;
  /** The same for each variable-length array. The id is 0 until it is allocated. */
  readonly arrayIdOffsets: ReadonlyMap<Local, number>;
}

/** Where things lie: statics, a little of the heap, the stack (which grows upwards), the rest. */
export class Layout {
  /** The program's, then the library's. */
  readonly statics: readonly Static[];
  readonly argv: Static;
  readonly lowHeapStart: number;
  readonly stackStart: number;
  readonly stackEnd: number;
  readonly highHeapStart: number;
  readonly extent: Extent;
  readonly hasVaryingArrays: boolean;
  private readonly pointers = new Map<Static, Pointer>();
  private readonly frames = new Map<FunctionCode, FrameLayout>();

  constructor(
    readonly program: Program,
    args: string = "",
  ) {
    const given = argumentStatics(args, program.codec);
    [this.argv] = given;
    this.statics = [...program.statics, ...Object.values(OWN_STATICS), ...given];
    let next = STATICS_START;
    this.statics.forEach((variable, index) => {
      this.pointers.set(variable, { address: next, block: variableSlot(index + 1) });
      next = alignUp(next + sizeOf(variable.type), 8);
    });
    program.functions.forEach((code, index) => this.frames.set(code, layOutFrame(code, index)));
    this.hasVaryingArrays = [...this.frames.values()].some((each) => each.arrayIdOffsets.size > 0);
    this.lowHeapStart = alignUp(next, 0x1000);
    this.stackStart = this.lowHeapStart + LOW_HEAP_BYTES;
    this.stackEnd = this.stackStart + STACK_BYTES;
    this.highHeapStart = this.stackEnd + STACK_MARGIN;
    const mainSize = Math.min(this.frameOf(program.main).size, STACK_BYTES);
    this.extent = {
      first: this.stackStart + mainSize + FIRST_STACK_BYTES,
      most: this.highHeapStart + HEAP_BYTES,
    };
  }

  /** No frame may end beyond this, in a memory of so many bytes. */
  stackRoom(memoryBytes: number): number {
    return Math.min(this.stackEnd, memoryBytes - STACK_MARGIN);
  }

  isInHeap(address: number): boolean {
    return (
      address >= this.highHeapStart || (address >= this.lowHeapStart && address < this.stackStart)
    );
  }

  pointerTo(variable: Static): Pointer {
    return lookUp(this.pointers, variable);
  }

  frameOf(code: FunctionCode): FrameLayout {
    return lookUp(this.frames, code);
  }
}

/** As stored in 8 bytes: the address in the low half, and its block's id in the high half. */
export interface Pointer {
  readonly address: number;
  readonly block: number;
}

export function lookUp<Key, Entry>(map: ReadonlyMap<Key, Entry>, key: Key): Entry {
  const entry = map.get(key);
  if (entry === undefined) throw new Error("The program refers to something that it lacks");
  return entry;
}

/** Where each parameter lies depends only on these sizes, so a call by pointer can fill them in. */
export function parameterOffsets(resultSize: number, sizes: readonly number[]): number[] {
  let next = Header.result + alignUp(resultSize, 8);
  return sizes.map((size) => {
    const offset = alignUp(next, size > 4 ? 8 : 4);
    next = offset + size;
    return offset;
  });
}

function layOutFrame(code: FunctionCode, index: number): FrameLayout {
  const variables = [...code.parameters, ...code.locals];
  const addressed = variables.filter(({ isAddressed }) => isAddressed);
  const arrays = new Set(
    code.instructions.flatMap((each) => (each.kind === "allocate" ? [each.variable] : [])),
  );
  const sizes = [
    ...variables.map(({ type }) => sizeOf(type)),
    4 * (addressed.length + arrays.size),
  ];
  const offsets = parameterOffsets(sizeOf(code.result), sizes);
  let next = offsets[variables.length];
  const idOffset = (local: Local): [Local, number] => [local, (next += 4) - 4];
  return {
    index,
    offsets: new Map(variables.map((local, i) => [local, offsets[i]])),
    blockIdOffsets: new Map(addressed.map(idOffset)),
    arrayIdOffsets: new Map([...arrays].map(idOffset)),
    size: alignUp(next, 8),
  };
}
