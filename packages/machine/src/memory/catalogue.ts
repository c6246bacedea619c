/** Numbers things, so that memory and generated code can refer to them without holding text. */
export class Catalogue<Entry> {
  readonly entries: Entry[] = [];
  private readonly numbers = new Map<Entry, number>();

  numberOf(entry: Entry): number {
    let number = this.numbers.get(entry);
    if (number === undefined) {
      number = this.entries.push(entry) - 1;
      this.numbers.set(entry, number);
    }
    return number;
  }
}
