import type { Codec } from "@mazestep/compiler";
import { Halt } from "../finding";
import type { Memory } from "../memory/memory";
import { Register } from "../memory/registers";
import type { Wanted, World } from "../world";
import { ByteLog, EOF, NEWLINE, toByteString } from "./bytes";
import type { Output } from "./output";

const RETURN = 13;
const ESCAPE = 27;

/** Windows gives an arrow key as this, and then a code. */
const ARROW_PREFIX = 224;
const ARROW_CODES: Readonly<Record<string, number>> = { "[A": 72, "[B": 80, "[C": 77, "[D": 75 };

/** A run knows no real time, so `kbhit` says no this often after each key, and then waits. */
const IDLE_POLLS = 100;

/**
 * What the user types. As in a terminal, standard input takes it a line at a time, and `getch`
 * takes a key from after that line. What a step reads never depends on what is typed later.
 */
export class Keyboard {
  /** Reads of standard input since the last that got a new byte. The run never depends on it. */
  idleReads = 0;
  private readonly typed = new ByteLog();
  private isClosed: boolean;
  private lacksEnter: true | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly output: Output,
    private readonly world: World,
    private readonly codec: Codec,
  ) {
    this.retype(world.input);
    this.isClosed = world.isInputClosed;
  }

  /** Puts this in the place of all that was typed. */
  retype(input: string): void {
    this.typed.length = this.idleReads = 0;
    this.typed.append(toByteString(this.codec.encode(input)));
  }

  /** The next byte of standard input. */
  take(): number {
    const { typed } = this;
    const { registers } = this.memory;
    if (registers[Register.lineStart] === registers[Register.lineEnd] && !this.takeLine())
      return EOF;
    this.idleReads = 0;
    const byte = typed.at(registers[Register.lineStart]++);
    const isInLine = registers[Register.lineStart] < registers[Register.lineEnd];
    const isCrLf =
      byte === RETURN && isInLine && typed.at(registers[Register.lineStart]) === NEWLINE;
    return isCrLf ? this.take() : byte;
  }

  /** Drops the rest of the line if that is only white space, and says whether it was. */
  dropBlankRest(): boolean {
    const { registers } = this.memory;
    const isBlank =
      this.text(registers[Register.lineStart], registers[Register.lineEnd]).trim() === "";
    if (isBlank) registers[Register.lineStart] = registers[Register.lineEnd];
    return isBlank;
  }

  /** Waits for a line, and takes it only if it is empty: prepared input need not answer a pause. */
  pause(): void {
    const start = this.memory.registers[Register.inputTaken];
    const end = this.endOfLine(start);
    if (this.text(start, end).trim() === "") this.memory.registers[Register.inputTaken] = end;
    this.output.writeAside("typed", "\n");
  }

  key(): number {
    const { registers } = this.memory;
    const pending = registers[Register.pendingKey];
    registers[Register.pendingKey] = registers[Register.polls] = 0;
    if (pending !== 0) return pending;
    if (!this.has(registers[Register.inputTaken], "key")) return EOF;
    const byte = this.typed.at(registers[Register.inputTaken]++);
    if (byte !== ESCAPE) return byte === NEWLINE ? RETURN : byte;
    const next = registers[Register.inputTaken];
    const arrow = ARROW_CODES[this.text(next, next + 2)];
    if (arrow === undefined) return byte;
    registers[Register.inputTaken] += 2;
    registers[Register.pendingKey] = arrow;
    return ARROW_PREFIX;
  }

  hasKey(): boolean {
    const { registers } = this.memory;
    if (registers[Register.pendingKey] !== 0) return true;
    return (
      ++registers[Register.polls] > IDLE_POLLS && this.has(registers[Register.inputTaken], "key")
    );
  }

  /** A program that has turned off the terminal's line editing gets one key, unechoed. */
  private takeLine(): boolean {
    const { registers } = this.memory;
    const start = registers[Register.inputTaken];
    const takesKeys = registers[Register.takesKeys] !== 0;
    let end = takesKeys ? start + Number(this.has(start, "key")) : this.endOfLine(start);
    if (end === start) return false;
    if (!takesKeys && !this.isClosed && this.typed.at(end - 1) !== NEWLINE) {
      // Otherwise `scanf` would wait to learn whether the last number goes on.
      this.typed.append("\n");
      this.lacksEnter = true;
      end++;
    }
    registers[Register.lineStart] = start;
    registers[Register.lineEnd] = registers[Register.inputTaken] = end;
    if (!takesKeys) this.output.writeAside("typed", this.text(start, end));
    return true;
  }

  /** With no host to ask for the rest, a last line that lacks its Enter is a line too. */
  private endOfLine(start: number): number {
    const { typed } = this;
    let end = start;
    while (this.has(end, "line")) {
      if (typed.at(end++) === NEWLINE || (end === typed.length && !this.world.host)) break;
    }
    return end;
  }

  /** Whether there is a byte at `index`, once we know. */
  private has(index: number, wanted: Wanted): boolean {
    const { typed } = this;
    if (index < typed.length || this.isClosed) return index < typed.length;
    const { host } = this.world;
    if (!host) throw new Halt({ status: "waiting", for: wanted, lacksEnter: this.lacksEnter });
    host.show(this.output);
    const more = host.read(typed.length, wanted);
    typed.append(toByteString(more));
    this.isClosed = more.length === 0;
    return !this.isClosed;
  }

  private text(start: number, end: number): string {
    return toByteString(this.typed.bytes.subarray(start, end));
  }
}
