import { realOfBits } from "@mazestep/compiler";
import type { CType, FunctionCode, Real, Scalar, Site } from "@mazestep/compiler";
import { fromHalves } from "../checks/wide-arithmetic";
import type { Access } from "../finding";
import { hiddenVia } from "../frames";
import { integerToBytes, toByteString, type ByteString } from "../io/bytes";
import { Field, SLOT_MASK } from "../memory/blocks";
import type { Pointer } from "../memory/layout";
import { scanningWork, Work } from "../memory/work";
import { spellingOf, type LibraryCall, type State } from "../state";
import { ARGUMENT_WORDS, isConstant, type Arguments } from "./arguments";
import type { Library } from "./library";

/** Null stands for a null pointer, and for no result. */
export type LibraryFunction = (call: Invocation) => number | bigint | Real | Pointer | null;

export function advanced({ address, block }: Pointer, offset: number): Pointer {
  return { address: address + offset, block };
}

/** A call of a library function: its arguments by position, and checked access through them. */
export class Invocation {
  readonly state: State;
  readonly at: Site;
  readonly name: string;
  readonly caller: FunctionCode;
  /** The string literal that this call read last, such as its format. */
  private literal = { address: 0, text: "" };

  constructor(
    readonly library: Library,
    private readonly call: LibraryCall,
    readonly id: number,
    private readonly given: Arguments,
  ) {
    this.state = library.state;
    this.at = call.at;
    this.caller = library.callerOf(call);
    this.name = spellingOf(call);
  }

  /** The argument as the user wrote it. */
  textOf(position: number): string {
    return this.state.reporter.quote(this.given.mentions[position].text);
  }

  has(position: number): boolean {
    return position < this.given.scalars.length;
  }

  scalarOf(position: number): Scalar | null {
    return this.given.scalars[position];
  }

  /** Whether a compiler knows the argument: a constant, a string literal or a `const` array. */
  isConstant(position: number): boolean {
    return isConstant(this.call.operands[position]);
  }

  /** What an argument points to, by its written type. Null if that is not known. */
  targetOf(position: number): CType | null {
    return this.scalarOf(position) === "pointer" ? this.call.targets[position] : null;
  }

  int(position: number): number {
    const { words } = this.given;
    const index = ARGUMENT_WORDS * position;
    if (words[index + 2] !== 0) this.warnUninitialised(position, words[index + 2]);
    return words[index];
  }

  pointer(position: number): Pointer {
    return { address: this.int(position), block: this.high(position) };
  }

  isNull(position: number): boolean {
    return this.int(position) === 0 && this.high(position) === 0;
  }

  long(position: number): bigint {
    return fromHalves(this.int(position), this.high(position), true);
  }

  /** A long, rounded beyond 53 bits. */
  number(position: number): number {
    return this.high(position) * 2 ** 32 + (this.int(position) >>> 0);
  }

  size(position: number): number {
    const low = this.int(position);
    const high = this.high(position);
    // The usual case stays an integer to the engine.
    return high === 0 && low >= 0 ? low : (high >>> 0) * 2 ** 32 + (low >>> 0);
  }

  float(position: number): number {
    this.int(position);
    return this.given.floats[(ARGUMENT_WORDS / 2) * position];
  }

  /** A float of any type, exactly. `isLong` says which type, where the call itself does not. */
  real(position: number, isLong: boolean = false): Real {
    const bits = fromHalves(this.int(position), this.high(position), false);
    if ((this.scalarOf(position) ?? (isLong && "f80")) !== "f80") return realOfBits(bits, 8);
    const top = this.given.words[ARGUMENT_WORDS * position + 3] & 0xffff;
    return realOfBits(bits | (BigInt(top) << 64n), 16);
  }

  /** The same call, with what the `va_list` at this position holds in its place. */
  spread(position: number): Invocation {
    const { memory } = this.state;
    const first = this.pointer(position).address >> 2;
    const count = this.room(position) >> 3;
    const words = new Int32Array(ARGUMENT_WORDS * (position + count));
    words.set(this.given.words.subarray(0, ARGUMENT_WORDS * position));
    for (let i = 0; i < count; i++) {
      const [low, high, top] = memory.words.subarray(first + 2 * i);
      words.set(
        [low, high, memory.shadowWords[first + 2 * i], top],
        ARGUMENT_WORDS * (position + i),
      );
    }
    const mentions = Array.from(
      { length: position + count },
      (_, i) => this.given.mentions[Math.min(i, position)],
    );
    const floats = new Float64Array(words.buffer);
    return new Invocation(this.library, this.call, this.id, {
      words,
      floats,
      mentions,
      scalars: mentions.map(() => null),
    });
  }

  /** The same call, with another pointer at this position. */
  through(position: number, { address, block }: Pointer): Invocation {
    const words = this.given.words.slice();
    words.set([address, block, 0], ARGUMENT_WORDS * position);
    return new Invocation(this.library, this.call, this.id, { ...this.given, words });
  }

  /** How many bytes of its block lie at and after an argument. */
  room(position: number): number {
    return this.state.blocks.roomAt(this.int(position), this.high(position), Field.end);
  }

  /** Checks a read of `size` bytes, and returns how many of them lie in the block. */
  readable(position: number, size: number): number {
    const length = this.check(position, "read", size) ? size : Math.min(size, this.room(position));
    this.library.audience.observer?.read(this.int(position), length);
    return length;
  }

  /** Bytes that the function decides on, so they must be initialised. A view, not a copy. */
  bytes(position: number, size: number): Uint8Array {
    const address = this.int(position);
    return this.state.memory.bytes.subarray(address, address + this.decideOn(position, size));
  }

  /** The bytes before the first `stop`. */
  until(position: number, stop: number, maxLength: number = Infinity): Uint8Array {
    const address = this.int(position);
    return this.state.memory.bytes.subarray(
      address,
      address + this.lengthUntil(position, stop, maxLength),
    );
  }

  /** How many those are. */
  lengthUntil(position: number, stop: number, maxLength: number = Infinity): number {
    const room = Math.min(maxLength, this.room(position)) | 0;
    const length = this.state.memory.lengthUntil(this.int(position), room, stop);
    this.decideOn(position, length < maxLength ? length + 1 : length);
    return length;
  }

  /** A string, without its terminator. */
  text(position: number, maxLength?: number): ByteString {
    const { memory, blocks } = this.state;
    const address = this.int(position);
    const length = this.lengthUntil(position, 0, maxLength);
    memory.spend(length >> 2);
    const { literal } = this;
    if (literal.address === address && literal.text.length === length) return literal.text;
    const text = toByteString(memory.bytes, address, address + length);
    const isReadOnly = blocks.roomAt(address, this.high(position), Field.writableEnd) === 0;
    if (isReadOnly && this.room(position) > 0) this.literal = { address, text };
    return text;
  }

  /** The same as readable text: a file's name, or words for a finding. */
  decoded(position: number, maxLength?: number): string {
    return this.state.codec.decode(this.until(position, 0, maxLength));
  }

  /** Checks a write through an argument, has `perform` do it, and tells those who watch. */
  write(position: number, size: number, perform: (address: number) => void): Pointer {
    if (size > 0) {
      const address = this.beginWrite(position, size);
      perform(address);
      this.endWrite(address, size);
    }
    return this.pointer(position);
  }

  /** Copies from one argument to another. What lies outside the source's block comes as zeroes. */
  copy(to: number, from: number, size: number): Pointer {
    const { memory } = this.state;
    const available = this.readable(from, size);
    if (size > 0) {
      const address = this.beginWrite(to, size);
      memory.copy(address, this.int(from), available);
      if (available < size) memory.fill(address + available, size - available, 0, true);
      this.endWrite(address, size);
    }
    return this.pointer(to);
  }

  put(position: number, bytes: Uint8Array): Pointer {
    return this.write(position, bytes.length, (to) => this.state.memory.put(to, bytes));
  }

  /** Adds the terminator. The text follows `kept` bytes, which stay as they are. */
  putText(position: number, text: ByteString, kept: number = 0): Pointer {
    const { memory } = this.state;
    const size = kept + text.length + 1;
    memory.spend(text.length >> 2);
    const address = this.beginWrite(position, size) + kept;
    memory.putText(address, text);
    this.endWrite(address, size - kept);
    return this.pointer(position);
  }

  putInteger(position: number, value: bigint, size: number): void {
    this.put(position, integerToBytes(value, size));
  }

  putPointer(position: number, { address, block }: Pointer): void {
    this.put(position, new Uint8Array(Int32Array.of(address, block).buffer));
  }

  /** As `readable`, for bytes that must be initialised. */
  decideOn(position: number, size: number): number {
    const { memory } = this.state;
    const length = this.readable(position, size);
    memory.spend(scanningWork(length));
    const address = this.int(position);
    if (!memory.isInitialised(address, length))
      this.warnUninitialised(position, memory.markAmong(address, length));
    return length;
  }

  private beginWrite(position: number, size: number): number {
    const { sharedBuffers, audience } = this.library;
    const address = this.int(position);
    const block = this.high(position);
    this.check(position, "write", size);
    this.state.memory.spend(Work.access);
    if (sharedBuffers.suspects[block & SLOT_MASK]) sharedBuffers.beforeWrite(block, address, size);
    audience.observer?.willWrite(address, size);
    return address;
  }

  private endWrite(address: number, size: number): void {
    this.state.memory.stamp(address, size);
    this.library.sharedBuffers.afterWrite(this.at);
    this.library.audience.listener.wrote(address, size);
  }

  private high(position: number): number {
    return this.given.words[ARGUMENT_WORDS * position + 1];
  }

  /** Whether all of the bytes lie in the argument's block. */
  private check(position: number, access: Access, size: number): boolean {
    if (size === 0) return true;
    const { blocks, memory } = this.state;
    const address = this.int(position);
    const end = access === "write" ? Field.writableEnd : Field.end;
    if (size > blocks.roomAt(address, this.high(position), end))
      return this.reportStray(position, access, size);
    if (memory.shadow[address] !== 0 && hiddenVia(this.state) === 0)
      this.library.vacancies.check(this.given.mentions[position], address, size);
    return true;
  }

  private reportStray(position: number, access: Access, size: number): boolean {
    const name = (): string => this.textOf(position);
    const use = { at: this.at, access, size, elementSize: 1, name, by: this.name };
    return this.library.accesses.check(this.pointer(position), use);
  }

  private warnUninitialised(position: number, shadow: number): void {
    this.library.uninitialised.used(this.given.mentions[position], shadow);
  }
}
