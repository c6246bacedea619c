import { realOfBits, type CType, type Real, type Scalar, type Site } from "@mazestep/compiler";
import { fromHalves } from "../checks/wide-arithmetic";
import type { Access } from "../finding";
import { integerToBytes, toBytes, toByteString, type ByteString } from "../io/bytes";
import { Field, SLOT_MASK } from "../memory/blocks";
import type { Pointer } from "../memory/layout";
import { Work } from "../memory/work";
import { spellingOf, type LibraryCall, type State } from "../state";
import { ARGUMENT_WORDS, type Arguments } from "./arguments";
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

  constructor(
    readonly library: Library,
    private readonly call: LibraryCall,
    readonly id: number,
    private readonly given: Arguments,
  ) {
    this.state = library.state;
    this.at = call.at;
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
    const operand = this.call.operands[position];
    if (operand.kind !== "address") return operand.kind === "constant";
    const { root, subscripts } = operand.place;
    const isFixed = subscripts.every(({ index }) => index.kind === "constant");
    return (
      isFixed &&
      root.kind === "variable" &&
      root.variable.storage === "static" &&
      root.variable.isReadOnly
    );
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
    return (this.high(position) >>> 0) * 2 ** 32 + (this.int(position) >>> 0);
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
    const { blocks } = this.state;
    const { address, block } = this.pointer(position);
    if (!blocks.isAlive(block) || address < blocks.get(block, Field.start)) return 0;
    return Math.max(0, blocks.get(block, Field.end) - address);
  }

  /** Checks a read of `size` bytes, and returns how many of them lie in the block. */
  readable(position: number, size: number): number {
    this.check(position, "read", size);
    const length = Math.min(size, this.room(position));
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
    const { bytes } = this.state.memory;
    const address = this.int(position);
    const room = Math.min(maxLength, this.room(position));
    let length = 0;
    while (length < room && bytes[address + length] !== stop) length++;
    this.decideOn(position, Math.min(length + 1, maxLength));
    return length;
  }

  /** A string, without its terminator. */
  text(position: number, maxLength?: number): ByteString {
    const address = this.int(position);
    return toByteString(
      this.state.memory.bytes,
      address,
      address + this.lengthUntil(position, 0, maxLength),
    );
  }

  /** The same as readable text: a file's name, or words for a finding. */
  decoded(position: number, maxLength?: number): string {
    return this.state.codec.decode(this.until(position, 0, maxLength));
  }

  /** Checks a write through an argument, has `perform` do it, and tells those who watch. */
  write(position: number, size: number, perform: (address: number) => void): Pointer {
    const { sharedBuffers, audience } = this.library;
    const pointer = this.pointer(position);
    const { address, block } = pointer;
    if (size === 0) return pointer;
    this.check(position, "write", size);
    this.state.memory.spend(Work.access);
    if (sharedBuffers.suspects[block & SLOT_MASK]) sharedBuffers.beforeWrite(block, address, size);
    audience.observer?.willWrite(address, size);
    perform(address);
    this.state.memory.stamp(address, size);
    sharedBuffers.afterWrite(this.at);
    audience.listener.wrote(address, size);
    return pointer;
  }

  put(position: number, bytes: Uint8Array): Pointer {
    return this.write(position, bytes.length, (to) => this.state.memory.put(to, bytes));
  }

  /** Adds the terminator. */
  putText(position: number, text: ByteString): Pointer {
    return this.put(position, toBytes(`${text}\0`));
  }

  putInteger(position: number, value: bigint, size: number): void {
    this.put(position, integerToBytes(value, size));
  }

  putPointer(position: number, { address, block }: Pointer): void {
    this.put(position, new Uint8Array(Int32Array.of(address, block).buffer));
  }

  /** As `readable`, for bytes that must be initialised. */
  private decideOn(position: number, size: number): number {
    const { memory } = this.state;
    const length = this.readable(position, size);
    memory.spend(Work.access + (length >> 2));
    const address = this.int(position);
    if (!memory.isInitialised(address, length))
      this.warnUninitialised(position, memory.markAmong(address, length));
    return length;
  }

  private high(position: number): number {
    return this.given.words[ARGUMENT_WORDS * position + 1];
  }

  private check(position: number, access: Access, size: number): void {
    if (size === 0) return;
    const name = (): string => this.textOf(position);
    const use = { at: this.at, access, size, elementSize: 1, name, by: this.name };
    const pointer = this.pointer(position);
    const isWithin = this.library.accesses.check(pointer, use);
    if (
      isWithin &&
      this.state.memory.shadow[pointer.address] !== 0 &&
      !this.state.reporter.hiddenCall
    )
      this.library.vacancies.check(this.given.mentions[position], pointer.address, size);
  }

  private warnUninitialised(position: number, shadow: number): void {
    this.library.uninitialised.used(this.given.mentions[position], shadow);
  }
}
