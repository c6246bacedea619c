import { alignUp, sizeOf } from "@mazestep/compiler";
import type { FunctionCode, Local, Program, Static } from "@mazestep/compiler";
import { HEAP_BYTES, STACK_BYTES } from "../limits";

/** Nothing lives below this, so a stray read can be sent to address 0 and gets zeroes. */
export const STATICS_START = 0x10000;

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
}

/** Where things lie: statics, the stack (which grows upwards), the heap, then the block table. */
export class Layout {
  readonly stackStart: number;
  readonly stackEnd: number;
  readonly heapStart: number;
  readonly heapEnd: number;
  private readonly statics = new Map<Static, Pointer>();
  private readonly frames = new Map<FunctionCode, FrameLayout>();

  constructor(readonly program: Program) {
    let next = STATICS_START;
    program.statics.forEach((variable, index) => {
      this.statics.set(variable, { address: next, block: index + 1 });
      next = alignUp(next + sizeOf(variable.type), 8);
    });
    program.functions.forEach((code, index) => this.frames.set(code, layOutFrame(code, index)));
    // The gap keeps the top frame's `returned` slot clear of the heap.
    const gap = 0x1000;
    this.stackStart = alignUp(next, gap);
    this.stackEnd = this.stackStart + STACK_BYTES;
    this.heapStart = this.stackEnd + gap;
    this.heapEnd = this.heapStart + HEAP_BYTES;
  }

  pointerTo(variable: Static): Pointer {
    return lookUp(this.statics, variable);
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

function layOutFrame(code: FunctionCode, index: number): FrameLayout {
  const offsets = new Map<Local, number>();
  const blockIdOffsets = new Map<Local, number>();
  let next = Header.result + alignUp(sizeOf(code.result), 8);
  for (const local of [...code.parameters, ...code.locals]) {
    const size = sizeOf(local.type);
    next = alignUp(next, size > 4 ? 8 : 4);
    offsets.set(local, next);
    next = alignUp(next + size, 4);
    if (local.isAddressed) {
      blockIdOffsets.set(local, next);
      next += 4;
    }
  }
  return { index, size: alignUp(next, 8), offsets, blockIdOffsets };
}
