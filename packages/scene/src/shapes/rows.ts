import { indexAt, sizeOf } from "@mazestep/recorder";
import type { CType, Datum, Reader, Sequence } from "@mazestep/recorder";
import { linksOf } from "./names";
import { sequenceOf } from "./sequence";
import { elementType } from "./ways";

/** 1 for a sequence of values, 2 for a sequence of rows, and 0 for anything else. */
export function levelsOf(type: CType): 0 | 1 | 2 {
  const element = linksOf(type).length > 0 ? null : elementType(type);
  if (!element) return 0;
  const isHandle = element.kind === "struct" && element.record.isOpaque && !element.record.elements;
  if (isHandle) return 0;
  const isRecordPointer = element.kind === "pointer" && element.target.kind === "struct";
  return elementType(element) && !isRecordPointer ? 2 : 1;
}

/** A sequence as one row, or a grid as many, however the program keeps it. */
export class Rows {
  private constructor(
    private readonly reader: Reader,
    /** The sequence itself, or the sequence of its rows. */
    readonly outer: Sequence,
    readonly isGrid: boolean,
  ) {}

  /** Null for a pointer that leads nowhere. `levels` of 1 reads each row of a grid as one value. */
  static of(reader: Reader, datum: Datum | null, levels?: 1): Rows | null {
    const outer = sequenceOf(reader, datum);
    if (!datum || !outer || (datum.type.kind === "pointer" && outer.count === 0)) return null;
    return new Rows(reader, outer, (levels ?? levelsOf(datum.type)) === 2);
  }

  get count(): number {
    return this.isGrid ? this.outer.count : 1;
  }

  /** Null outside the grid, and for a row that is not made yet. */
  row(index: number): Sequence | null {
    const { reader, outer } = this;
    if (index < 0 || index >= this.count) return null;
    if (!this.isGrid) return outer;
    const row = sequenceOf(reader, outer.at(index));
    if (!row?.count || outer.type.kind !== "pointer" || index + 1 === outer.count) return row;
    // Pointers into one block: each row stops where the next begins.
    const next = reader.follow(outer.at(index + 1).address).address;
    const gap = (next - row.at(0).address) / sizeOf(row.type);
    return gap > 0 && gap < row.count ? { ...row, count: gap } : row;
  }

  /** Null outside it. */
  at(row: number, col: number): Datum | null {
    const cells = this.row(row);
    return cells && col >= 0 && col < cells.count ? cells.at(col) : null;
  }

  /** Which cell an address lies in. Rows that lie apart are searched from `near`, at most so far. */
  cellAt(address: number, near: number = 0, reach: number = Infinity): [number, number] | null {
    const isWhole = this.isGrid && this.outer.type.kind === "array";
    const first = isWhole ? indexAt(this.outer, address) : near;
    for (let i = 0; i < Math.min(this.count, isWhole ? 1 : reach) && first >= 0; i++) {
      const row = (first + i) % this.count;
      const cells = this.row(row);
      const col = cells ? indexAt(cells, address) : -1;
      if (col >= 0) return [row, col];
    }
    return null;
  }
}

export interface GridSize {
  readonly rows: number;
  readonly cols: number;
}
