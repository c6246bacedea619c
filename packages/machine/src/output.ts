import { Halt } from "./finding";
import { OUTPUT_BYTES } from "./limits";
import { Register } from "./memory/registers";

const NEWLINE = 10;

/** All that the run has printed. Only its length rewinds: a replay prints the same again. */
export class Output {
  /** For each line, its first byte and the step that printed that. */
  readonly lineStarts: number[] = [];
  readonly lineSteps: number[] = [];
  private buffer = new Uint8Array(1024);
  private length = 0;

  constructor(private readonly registers: Int32Array) {}

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  write(bytes: ArrayLike<number>): void {
    const start = this.registers[Register.outputLength];
    const end = start + bytes.length;
    if (end > OUTPUT_BYTES) throw new Halt({ status: "limit", of: "output" });
    this.registers[Register.outputLength] = end;
    if (end <= this.length) return;

    if (end > this.buffer.length) {
      const grown = new Uint8Array(2 * end);
      grown.set(this.buffer);
      this.buffer = grown;
    }
    this.buffer.set(bytes, start);
    this.length = end;
    for (let at = start; at < end; at++) {
      if (at > 0 && this.buffer[at - 1] !== NEWLINE) continue;
      this.lineStarts.push(at);
      this.lineSteps.push(this.registers[Register.step]);
    }
  }
}
