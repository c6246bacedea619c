import type { Memory } from "../memory/memory";

/** Numbered records of words, kept in the program's memory so that they rewind. */
export class Records<Field extends string> {
  private readonly size: number;

  constructor(
    private readonly memory: Memory,
    private readonly start: number,
    private readonly fields: Readonly<Record<Field, number>>,
  ) {
    this.size = 4 * Object.keys(fields).length;
  }

  get(record: number, field: Field): number {
    return this.memory.words[(this.start + record * this.size) / 4 + this.fields[field]];
  }

  set(record: number, field: Field, value: number): void {
    this.memory.putWord(this.start + record * this.size + 4 * this.fields[field], value);
  }
}
