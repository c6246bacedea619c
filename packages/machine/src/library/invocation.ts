import type { Site } from "@mazestep/compiler";
import { fromHalves } from "../checks/wide-arithmetic";
import { ARGUMENT_WORDS } from "../emit/calls";
import type { Access } from "../finding";
import { Field, SLOT_MASK } from "../memory/blocks";
import type { Pointer } from "../memory/layout";
import type { LibraryCall, State } from "../state";
import type { Library } from "./library";

/** Null stands for a null pointer, and for no result. */
export type LibraryFunction = (call: Invocation) => number | Pointer | null;

/** One call of a library function: its arguments by position, and checked access through them. */
export class Invocation {
  readonly state: State;
  readonly at: Site;

  constructor(
    readonly library: Library,
    private readonly call: LibraryCall,
    readonly id: number,
  ) {
    this.state = library.state;
    this.at = call.at;
  }

  /** The argument as the user wrote it. */
  textOf(position: number): string {
    return this.call.mentions[position].text;
  }

  has(position: number): boolean {
    return position < this.call.operands.length;
  }

  pointer(position: number): Pointer {
    const words = this.library.argumentWords;
    const index = ARGUMENT_WORDS * position;
    if (words[index + 2] !== 0) this.warnUninitialised(position);
    return { address: words[index], block: words[index + 1] };
  }

  int(position: number): number {
    return this.pointer(position).address;
  }

  long(position: number): bigint {
    const { address: low, block: high } = this.pointer(position);
    return fromHalves(low, high, true);
  }

  size(position: number): number {
    const { address: low, block: high } = this.pointer(position);
    return (high >>> 0) * 2 ** 32 + (low >>> 0);
  }

  /** Checks an access through an argument. False after a stray read. */
  allows(position: number, access: Access, size: number): boolean {
    const use = { at: this.at, access, size, elementSize: 1, name: () => this.textOf(position) };
    return size === 0 || this.library.accesses.check(this.pointer(position), use);
  }

  /** How many bytes can be read through an argument, up to `size`. */
  private available(position: number, size: number): number {
    const { blocks } = this.state;
    const { address, block } = this.pointer(position);
    if (!blocks.isAlive(block) || address < blocks.get(block, Field.start)) return 0;
    return Math.max(0, Math.min(size, blocks.get(block, Field.end) - address));
  }

  /** Checks a read of `size` bytes, and returns how many of them lie in the block. */
  readable(position: number, size: number): number {
    this.allows(position, "read", size);
    const length = this.available(position, size);
    this.library.audience.observer?.read(this.pointer(position).address, length);
    return length;
  }

  /** Bytes that the function decides on, so they must be initialised. */
  bytes(position: number, size: number): Uint8Array {
    const { memory } = this.state;
    const { address } = this.pointer(position);
    const length = this.readable(position, size);
    if (!memory.isInitialised(address, length)) this.warnUninitialised(position);
    return memory.bytes.slice(address, address + length);
  }

  /** Without its terminator. */
  string(position: number, maxLength: number = Infinity): Uint8Array {
    const { address } = this.pointer(position);
    const room = this.available(position, maxLength);
    const found = this.state.memory.bytes.subarray(address, address + room).indexOf(0);
    const length = found < 0 ? room : found;
    return this.bytes(position, Math.min(length + 1, maxLength)).subarray(0, length);
  }

  /** Checks a write through an argument, has `perform` do it, and tells those who watch. */
  write(position: number, size: number, perform: (address: number) => void): Pointer {
    const { sharedBuffers, audience } = this.library;
    const pointer = this.pointer(position);
    const { address, block } = pointer;
    if (size === 0) return pointer;
    this.allows(position, "write", size);
    if (sharedBuffers.suspects[block & SLOT_MASK]) sharedBuffers.beforeWrite(block, address, size);
    audience.observer?.willWrite(address, size);
    perform(address);
    sharedBuffers.afterWrite(this.at);
    audience.listener.wrote(address, size);
    return pointer;
  }

  private warnUninitialised(position: number): void {
    const { at, text } = this.call.mentions[position];
    const facts = { kind: "uninitialised-read", expression: text } as const;
    this.state.reporter.warnOnce(facts.kind, at, () => facts);
  }
}
