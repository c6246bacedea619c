import { Halt } from "../finding";
import { OUTPUT_BYTES } from "../limits";
import type { Memory } from "../memory/memory";
import { Register } from "../memory/registers";
import { ByteLog, NEWLINE, type ByteString } from "./bytes";

/** What a terminal shows besides standard output. */
export interface Aside {
  /** `typed` is a line of input, where the program began to read it. */
  readonly kind: "typed" | "stderr";
  readonly step: number;
  /** How many bytes of standard output come before it. */
  readonly offset: number;
  /** Where it lies in `Output.terminal`. */
  readonly start: number;
  readonly end: number;
}

/** Each is an object, so they have a limit of their own. */
const MAX_ASIDES = 200_000;

/** So many writes to standard output are remembered with their steps. */
const MAX_PIECES = 20_000;

/** All that the run has printed. Only the lengths rewind: a replay prints the same again. */
export class Output {
  /** For each line of standard output, the step that printed its first byte. */
  readonly lineSteps: number[] = [];
  /** The first writes to standard output, and how long it was after each. */
  readonly pieces: { readonly step: number; readonly end: number }[] = [];
  readonly asides: Aside[] = [];
  private readonly standard = new ByteLog();
  private readonly merged = new ByteLog();

  constructor(private readonly memory: Memory) {}

  /** Standard output alone. */
  get bytes(): Uint8Array {
    return this.standard.bytes;
  }

  /** Standard output with the asides in their places. */
  terminal(start: number = 0, end: number = this.merged.length): Uint8Array {
    return this.merged.bytes.subarray(start, end);
  }

  clear(): void {
    this.pieces.length = 0;
    this.lineSteps.length = this.asides.length = this.standard.length = this.merged.length = 0;
  }

  write(text: ByteString): void {
    const { standard } = this;
    const { registers } = this.memory;
    const start = registers[Register.outputLength];
    if (start + text.length > OUTPUT_BYTES) throw new Halt({ status: "limit", of: "output" });
    registers[Register.outputLength] += text.length;
    if (!this.show(text)) return;
    const { lineSteps } = this;
    const step = registers[Register.step];
    if (start === 0 || standard.at(start - 1) === NEWLINE) lineSteps.push(step);
    for (let i = 0; i < text.length - 1; i++)
      if (text.charCodeAt(i) === NEWLINE) lineSteps.push(step);
    standard.append(text);
    if (this.pieces.length < MAX_PIECES) this.pieces.push({ step, end: standard.length });
  }

  writeAside(kind: Aside["kind"], text: ByteString): void {
    const { registers } = this.memory;
    const start = registers[Register.terminalLength];
    const offset = registers[Register.outputLength];
    const isFull =
      registers[Register.asideCount] === MAX_ASIDES || start - offset + text.length > OUTPUT_BYTES;
    if (isFull && kind === "stderr") throw new Halt({ status: "limit", of: "output" });
    if (isFull) return;
    registers[Register.asideCount]++;
    if (!this.show(text)) return;
    const step = registers[Register.step];
    this.asides.push({ kind, step, offset, start, end: start + text.length });
  }

  /** Returns whether it is new. */
  private show(text: ByteString): boolean {
    const isNew =
      (this.memory.registers[Register.terminalLength] += text.length) > this.merged.length;
    if (isNew) this.merged.append(text);
    return isNew;
  }
}
