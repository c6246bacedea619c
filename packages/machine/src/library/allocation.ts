import type { FindingFacts } from "../finding";
import { hiddenVia } from "../frames";
import { toBytes, type ByteString } from "../io/bytes";
import { HEAP_BYTES } from "../limits";
import { Field } from "../memory/blocks";
import type { Pointer } from "../memory/layout";
import { Register } from "../memory/registers";
import { spellingOf, type LibraryCall } from "../state";
import { ErrorCode, setError } from "./errno";
import type { Invocation, LibraryFunction } from "./invocation";

/** Each is an allocator, and then what frees its blocks. Any other function goes with the first. */
const FAMILIES = [
  ["malloc", "free"],
  ["new", "delete"],
  ["new[]", "delete[]"],
];

export function familyOf(call: LibraryCall): number {
  const index = FAMILIES.findIndex((family) => family.includes(spellingOf(call)));
  return Math.max(0, index);
}

function allocate(
  call: Invocation,
  size: number,
  isInitialised: boolean,
  isForUser = false,
): Pointer | null {
  const { heap, blocks, memory } = call.state;
  const pointer = heap.allocate(size, ~call.id);
  memory.registers[Register.refusedCall] = pointer ? 0 : call.id + 1;
  if (!pointer) return setError(call, ErrorCode.noMemory);
  const via = hiddenVia(call.state);
  blocks.set(pointer.block, Field.allocatedVia, via);
  blocks.set(
    pointer.block,
    Field.serial,
    via === 0 || isForUser ? ++memory.registers[Register.allocations] : 0,
  );
  memory.fill(pointer.address, size, 0, isInitialised);
  return pointer;
}

/** The block that the first argument gives up. Null for a null pointer. */
function blockToFree(call: Invocation): number | null {
  const { blocks, reporter, libraryCalls } = call.state;
  if (call.isNull(0)) return null;
  const { address, block } = call.pointer(0);
  const { families } = call.library;
  const invalid = (
    reason: "not-heap" | "interior" | "mismatch",
    allocator: string,
  ): FindingFacts => {
    const allocated = call.state.describe(block)?.heap?.allocated ?? null;
    return {
      kind: "invalid-free",
      pointer: call.textOf(0),
      reason,
      by: call.name,
      allocator,
      allocated,
    };
  };

  if (!blocks.isPlausible(block) || !blocks.isHeap(block))
    reporter.fault(call.at, invalid("not-heap", FAMILIES[families[call.id]][0]));
  if (!blocks.isAlive(block)) {
    const death = call.library.accesses.deathOf(block);
    reporter.fault(call.at, { kind: "double-free", pointer: call.textOf(0), ...death });
  }
  const origin = ~blocks.get(block, Field.origin);
  const allocator = spellingOf(libraryCalls.entries[origin]);
  if (address !== blocks.get(block, Field.start))
    reporter.fault(call.at, invalid("interior", allocator));
  if (families[origin] !== families[call.id]) {
    // Real programs survive this, so the run goes on.
    reporter.warnOnce("invalid-free", call.at, () => invalid("mismatch", allocator));
  }
  return block;
}

function release(call: Invocation, block: number, movedTo: number): void {
  const { heap, blocks } = call.state;
  call.library.sharedBuffers.release(block, call.caller);
  heap.release(block);
  blocks.set(block, Field.freedBy, call.id);
  blocks.set(block, Field.freedVia, hiddenVia(call.state));
  blocks.set(block, Field.movedTo, movedTo);
}

function sizeOfBlock(call: Invocation, block: number): number {
  return call.state.blocks.get(block, Field.end) - call.state.blocks.get(block, Field.start);
}

function free(call: Invocation): null {
  const block = blockToFree(call);
  if (block !== null) release(call, block, 0);
  return null;
}

/** `new` never gives a null pointer. */
function create(call: Invocation, isForUser = false): Pointer {
  const bytes = call.size(0);
  return (
    allocate(call, bytes, false, isForUser) ??
    call.state.reporter.fault(call.at, { kind: "out-of-memory", bytes })
  );
}

function duplicate(call: Invocation, text: ByteString): Pointer | null {
  const pointer = allocate(call, text.length + 1, true);
  if (pointer) call.state.memory.put(pointer.address, toBytes(text));
  return pointer;
}

/** What `getline` starts a buffer with, in glibc. */
const FIRST_LINE_BYTES = 120;

/**
 * Makes room for so many bytes in the buffer that the first argument leads to, whose size the
 * second leads to. Gives the buffer, or null if the heap is full.
 */
export function lineBuffer(call: Invocation, needed: number): Pointer | null {
  const wordsAt = (position: number): Int32Array =>
    new Int32Array(call.bytes(position, 8).slice().buffer);
  const [address, block] = wordsAt(0);
  const size = address === 0 ? 0 : wordsAt(1)[0];
  if (needed <= size) return { address, block };
  const old = size > 0 ? blockToFree(call.through(0, { address, block })) : null;
  const start = size || FIRST_LINE_BYTES;
  const room = needed <= start ? start : Math.max(needed, 2 * start);
  const fresh = allocate(call, room, false);
  if (!fresh) return null;
  if (old !== null) release(call, old, fresh.block);
  call.putPointer(0, fresh);
  call.putInteger(1, BigInt(room), 8);
  return fresh;
}

export const ALLOCATION: Record<string, LibraryFunction> = {
  malloc: (call) => allocate(call, call.size(0), false),
  calloc: (call) => allocate(call, call.size(0) * call.size(1), true),
  strdup: (call) => duplicate(call, call.text(0)),
  _strdup: (call) => duplicate(call, call.text(0)),
  strndup: (call) => duplicate(call, call.text(0, call.size(1))),
  free,

  /** Always moves, so that a pointer kept across it is always caught. */
  realloc(call) {
    const old = blockToFree(call);
    const size = call.size(1);
    if (old !== null && size === 0) {
      release(call, old, 0);
      return null;
    }
    const moved = allocate(call, size, false);
    if (old !== null && moved) {
      call.state.memory.copy(moved.address, call.int(0), Math.min(size, sizeOfBlock(call, old)));
      release(call, old, moved.block);
    }
    return moved;
  },

  __new: create,
  __new_array: create,
  __new_for_user: (call) => create(call, true),
  __new_array_for_user: (call) => create(call, true),
  __delete: free,
  __delete_array: free,

  __has_room: (call) => Number(call.size(0) * call.size(1) <= HEAP_BYTES),

  __block_size(call) {
    const { block } = call.pointer(0);
    const { blocks } = call.state;
    return blocks.isAlive(block) && blocks.isHeap(block) ? sizeOfBlock(call, block) : 0;
  },
};
