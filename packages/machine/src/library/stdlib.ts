import { reportLeaks } from "../checks/leaks";
import { Halt } from "../finding";
import type { Pointer } from "../memory/layout";
import type { Block } from "../state";
import type { Invocation, LibraryFunction } from "./invocation";
import { nextRandom, seedRandom } from "./random";

function allocate(call: Invocation, size: number, isInitialised: boolean): Pointer | null {
  const pointer = call.state.heap.allocate(size, call.id);
  if (pointer) call.state.memory.fill(pointer.address, size, 0, isInitialised);
  return pointer;
}

/** The block that the first argument gives up. Null for a null pointer. */
function blockToFree(call: Invocation): Block | null {
  const { blocks, reporter } = call.state;
  const { address, block: id } = call.pointer(0);
  if (address === 0 && id === 0) return null;
  const pointer = call.textOf(0);
  if (!blocks.isPlausible(id) || !blocks.isHeap(id)) {
    return reporter.fault(call.at, { kind: "invalid-free", pointer, reason: "not-heap" });
  }
  const block = call.state.describe(id);
  if (!block?.isAlive) {
    const { allocated = null, freed = null } = block?.heap ?? {};
    return reporter.fault(call.at, { kind: "double-free", pointer, allocated, freed });
  }
  if (address === block.start) return block;
  return reporter.fault(call.at, { kind: "invalid-free", pointer, reason: "interior" });
}

function release(call: Invocation, block: Block, movedTo: number): void {
  call.state.heap.release(block.id, call.id, movedTo);
  call.library.sharedBuffers.release(block.id);
}

export const STDLIB: Record<string, LibraryFunction> = {
  malloc: (call) => allocate(call, call.size(0), false),
  calloc: (call) => allocate(call, call.size(0) * call.size(1), true),

  /** Always moves, so that a pointer kept across it is always caught. */
  realloc(call) {
    const old = blockToFree(call);
    const size = call.size(1);
    if (old && size === 0) {
      release(call, old, 0);
      return null;
    }
    const moved = allocate(call, size, false);
    if (old && moved) {
      call.state.memory.copy(moved.address, old.start, Math.min(size, old.size));
      release(call, old, moved.block);
    }
    return moved;
  },

  free(call) {
    const block = blockToFree(call);
    if (block) release(call, block, 0);
    return null;
  },

  exit(call) {
    const exitCode = call.int(0) & 0xff;
    reportLeaks(call.state, true);
    throw new Halt({ status: "exited", exitCode });
  },

  abort: (call) => call.state.reporter.fault(call.at, { kind: "assertion", expression: null }),

  __assert_fail(call) {
    const expression = new TextDecoder().decode(call.string(0));
    return call.state.reporter.fault(call.at, { kind: "assertion", expression });
  },

  abs: (call) => Math.abs(call.int(0)) | 0,
  rand: (call) => nextRandom(call.state.memory.registers),

  srand(call) {
    seedRandom(call.state.memory.registers, call.int(0));
    return null;
  },
};
