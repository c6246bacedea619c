import type { FunctionCode, Local, Site } from "@mazestep/compiler";
import { callerOf, codeAt, topFrame, waitingPc, type Frame } from "../frames";
import { MAX_FRAMES, STACK_BYTES } from "../limits";
import { lookUp, STACK_MARGIN } from "../memory/layout";
import { Outgrown } from "../memory/memory";
import { Register } from "../memory/registers";
import type { State } from "../state";
import { endlessnessOf } from "./endless";

/** With fewer frames than this, an overflow is the fault of a large array and not of recursion. */
const SHALLOW_DEPTH = 100;

/** The parts of calling and returning that are too rare or too long to generate in line. */
export class Stack {
  constructor(private readonly state: State) {}

  /** A frame of `callee` at `address` lies beyond `Layout.stackRoom`, or is one too many. */
  lacksRoom(at: Site, callee: FunctionCode, address: number): never {
    const { layout, memory } = this.state;
    const end = address + layout.frameOf(callee).size;
    const isFull = end > layout.stackEnd || memory.registers[Register.depth] === MAX_FRAMES;
    if (isFull) this.overflow(at, callee);
    throw new Outgrown("data", end + STACK_MARGIN);
  }

  openVariable(start: number, size: number, variable: number): number {
    return this.state.blocks.pushVariable(start, size, variable) || this.overflowInTopFrame();
  }

  /** A variable-length array lies in the heap, so that frames keep a fixed size. */
  allocateArray(variable: Local, frame: number, size: number): void {
    const { layout, memory, heap, variables, reporter } = this.state;
    const { offsets, arrayIdOffsets } = layout.frameOf(codeAt(this.state, frame));
    const idAddress = frame + lookUp(arrayIdOffsets, variable);
    if (size < 0) {
      const array = variable.name ?? "";
      reporter.fault(variable.at, { kind: "out-of-bounds", of: "negative-length", array });
    }
    this.releaseArray(idAddress);
    const pointer = size > STACK_BYTES ? null : heap.allocate(size, variables.numberOf(variable));
    if (!pointer) return this.overflow(variable.at, codeAt(this.state, frame));
    memory.fill(pointer.address, size, 0, false);
    memory.putWord(idAddress, pointer.block);
    memory.putPair(frame + lookUp(offsets, variable), pointer.address, pointer.block);
  }

  closeFrame(frame: number): void {
    const { blockIdOffsets, arrayIdOffsets } = this.state.layout.frameOf(codeAt(this.state, frame));
    this.state.blocks.popVariables(blockIdOffsets.size);
    for (const offset of arrayIdOffsets.values()) this.releaseArray(frame + offset);
  }

  /** Blames the function that recurses, at its own call, and not the helper that came last. */
  overflow(at: Site, callee: FunctionCode): never {
    const { state } = this;
    const depth = state.memory.registers[Register.depth];
    if (depth < SHALLOW_DEPTH) {
      const name = state.reporter.quote(callee.name);
      state.reporter.fault(at, {
        kind: "stack-overflow",
        function: name,
        depth,
        reason: "large-frame",
      });
    }
    const innermost = new Map<FunctionCode, Frame>();
    let repeated: Frame | undefined;
    for (let frame = topFrame(state); frame && !repeated; frame = callerOf(state, frame)) {
      repeated = innermost.get(frame.code);
      innermost.set(frame.code, frame);
    }
    const site =
      repeated && repeated.code !== callee
        ? state.map.steps[waitingPc(state, repeated.address)]?.point.at
        : at;
    const { name } = repeated?.code ?? callee;
    return state.reporter.fault(site ?? at, {
      kind: "stack-overflow",
      function: name,
      depth,
      ...((repeated && endlessnessOf(state, repeated)) ?? { reason: "depth" }),
    });
  }

  private overflowInTopFrame(): never {
    const code = codeAt(this.state, this.state.memory.registers[Register.frame]);
    return this.overflow(code.entry.at, code);
  }

  private releaseArray(idAddress: number): void {
    const block = this.state.memory.words[idAddress >> 2];
    if (block !== 0) this.state.heap.release(block);
  }
}
