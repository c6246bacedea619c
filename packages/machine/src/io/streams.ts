import { MAX_FILES } from "../limits";
import { OWN_STATICS, STREAM_WORDS } from "../memory/own-statics";
import { Register } from "../memory/registers";
import { Work } from "../memory/work";
import type { State } from "../state";
import { EOF, NEWLINE, type ByteString } from "./bytes";
import { Files } from "./files";
import { Records } from "./records";

/** `pushed` stacks the bytes that were given back, each plus one. A closed stream's `handle` is 0. */
const Field = { handle: 0, target: 1, flags: 2, position: 3, pushed: 4 } as const;

/** A stream's target is a file's number, or one of these. */
const Device = { keyboard: -1, output: -2, errors: -3, nothing: -4 } as const;

export const Flag = { read: 1, write: 2, append: 4, binary: 8, end: 16, error: 32 } as const;

/** The values of `stdin`, `stdout` and `stderr`, as stdio.h has them. */
export const Standard = { input: 1, output: 2, errors: 3 } as const;

/** By those values. */
export const STANDARD_NAMES: readonly string[] = ["", "stdin", "stdout", "stderr"];

const RETURN = 13;

/** So three bytes can be given back: the one that `scanf` looked at, and two by `ungetc`. */
const PUSHED_BITS = 9;
const PUSHED_MASK = (1 << PUSHED_BITS) - 1;

/** Whatever `scanf` reads: a stream, or a string. */
export interface ByteSource {
  read(): number;
  unread(byte: number): void;
}

/** The open streams. A `FILE *` is a handle: its record's number and, above that, a serial. */
export class Streams {
  readonly files: Files;
  readonly records: Records;

  constructor(readonly state: State) {
    this.files = new Files(state);
    const { address } = state.layout.pointerTo(OWN_STATICS.streams);
    this.records = new Records(state.memory, address, STREAM_WORDS);
    this.attach(Standard.input, Device.keyboard, Flag.read);
    this.attach(Standard.output, Device.output, Flag.write);
    this.attach(Standard.errors, Device.errors, Flag.write);
  }

  /** Null if it is not open. */
  at(handle: number): Stream | null {
    const record = handle % MAX_FILES;
    const isOpen = handle > 0 && this.records.get(record, Field.handle) === handle;
    return isOpen ? new Stream(this, record) : null;
  }

  /** Null if too many are open. */
  freshHandle(): number | null {
    for (let record = Standard.errors + 1; record < MAX_FILES; record++) {
      if (this.records.get(record, Field.handle) !== 0) continue;
      const { registers } = this.state.memory;
      registers[Register.streamsOpened] = (registers[Register.streamsOpened] % 2 ** 22) + 1;
      return registers[Register.streamsOpened] * MAX_FILES + record;
    }
    return null;
  }

  /** The target that a name such as /dev/stdout stands for. Null for any other name. */
  deviceNamed(name: string, isRead: boolean): number | null {
    if (name === "/dev/tty") return isRead ? Device.keyboard : Device.output;
    if (name === "/dev/null") return Device.nothing;
    // A standard stream may have been sent elsewhere by now.
    const handle = STANDARD_NAMES.findIndex((each) => each && name === `/dev/${each}`);
    return this.at(handle) && this.records.get(handle, Field.target);
  }

  attach(handle: number, target: number, flags: number): void {
    const isAtEnd = target >= 0 && flags & Flag.append && !(flags & Flag.read);
    const position = isAtEnd ? this.files.sizeOf(target) : 0;
    const values = { handle, target, flags, position, pushed: 0 };
    for (const [field, value] of Object.entries(values)) {
      this.records.set(handle % MAX_FILES, Field[field as keyof typeof Field], value);
    }
  }
}

/** One open stream. Nothing is buffered, so there is nothing to flush. */
export class Stream implements ByteSource {
  constructor(
    private readonly streams: Streams,
    private readonly record: number,
  ) {}

  has(flag: number): boolean {
    return (this.get(Field.flags) & flag) !== 0;
  }

  clear(flags: number): void {
    this.set(Field.flags, this.get(Field.flags) & ~flags);
  }

  read(): number {
    const { keyboard } = this.streams.state;
    const target = this.get(Field.target);
    if (target === Device.keyboard) keyboard.idleReads++;
    const pushed = this.get(Field.pushed);
    if (pushed !== 0) {
      this.set(Field.pushed, pushed >> PUSHED_BITS);
      return (pushed & PUSHED_MASK) - 1;
    }
    if (!this.has(Flag.read)) return this.fail(Flag.error);
    const byte =
      target === Device.keyboard ? keyboard.take() : target < 0 ? EOF : this.readFile(target);
    return byte === EOF ? this.fail(Flag.end) : byte;
  }

  unread(byte: number): void {
    if (byte === EOF || this.pushedCount === 3) return;
    this.set(Field.pushed, (this.get(Field.pushed) << PUSHED_BITS) | (byte + 1));
    this.clear(Flag.end);
  }

  write(text: ByteString): boolean {
    const { state, files } = this.streams;
    const target = this.get(Field.target);
    state.memory.spend(Work.transfer + (text.length >> 2));
    if (!this.has(Flag.write)) return this.fail(Flag.error) !== EOF;
    if (target === Device.output) state.output.write(text);
    else if (target === Device.errors) state.output.writeAside("stderr", text);
    else if (target >= 0) {
      const position = this.has(Flag.append) ? files.sizeOf(target) : this.position;
      if (!files.write(target, position, text)) return this.fail(Flag.error) !== EOF;
      this.seek(position + text.length);
    }
    return true;
  }

  /** Negative for the terminal, which has none. */
  get position(): number {
    if (this.get(Field.target) < 0) return -1;
    return this.get(Field.position) - this.pushedCount;
  }

  get size(): number {
    return this.get(Field.target) < 0 ? 0 : this.streams.files.sizeOf(this.get(Field.target));
  }

  seek(position: number): void {
    this.set(Field.position, position);
    this.set(Field.pushed, 0);
    this.clear(Flag.end);
  }

  /** What programs from Windows mean by `fflush(stdin)`: forget the Enter that `scanf` left. */
  dropBlankRest(): void {
    const pushed = this.get(Field.pushed);
    const isBlank =
      pushed === 0 || (this.pushedCount === 1 && String.fromCharCode(pushed - 1).trim() === "");
    if (this.get(Field.target) !== Device.keyboard || !isBlank) return;
    if (this.streams.state.keyboard.dropBlankRest()) this.set(Field.pushed, 0);
  }

  close(): void {
    this.set(Field.handle, 0);
  }

  private get pushedCount(): number {
    return Math.ceil((32 - Math.clz32(this.get(Field.pushed))) / PUSHED_BITS);
  }

  /** A text file that was saved on Windows reads as it would there. */
  private readFile(file: number): number {
    const { files } = this.streams;
    let position = this.get(Field.position);
    let byte = files.byteAt(file, position);
    if (byte === EOF) return EOF;
    const isText = byte === RETURN && !this.has(Flag.binary) && files.isAsGiven(file);
    if (isText && files.byteAt(file, position + 1) === NEWLINE)
      byte = files.byteAt(file, ++position);
    this.set(Field.position, position + 1);
    return byte;
  }

  private fail(flag: number): number {
    this.set(Field.flags, this.get(Field.flags) | flag);
    return EOF;
  }

  private get(field: number): number {
    return this.streams.records.get(this.record, field);
  }

  private set(field: number, value: number): void {
    this.streams.records.set(this.record, field, value);
  }
}
