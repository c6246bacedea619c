import type { Memory } from "../memory/memory";

/** Numbered records of words, kept in the program's memory so that they rewind. */
export class Records {
  constructor(
    private readonly memory: Memory,
    private readonly start: number,
    private readonly recordWords: number,
  ) {}

  get(record: number, field: number): number {
    return this.memory.words[(this.start >> 2) + record * this.recordWords + field];
  }

  set(record: number, field: number, value: number): void {
    this.memory.putWord(this.start + 4 * (record * this.recordWords + field), value);
  }
}
