import { countWhile, sizeOf, type CType, type Datum, type Reader } from "@mazestep/recorder";
import type { Path, Reference, Scope } from "../../shapes/scope";
import { sequenceOf } from "../../shapes/sequence";
import { elementType, wayInto } from "../../shapes/ways";

type Cell = readonly [row: number, col: number];

interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** Where a row's first element is, and how many it has. */
type Row = readonly [address: number, length: number];

interface Layout {
  readonly count: number;
  readonly rowAt: (row: number) => Row;
}

const NO_ROW: Row = [0, 0];
const NO_ROWS: Layout = { count: 0, rowAt: () => NO_ROW };

/** Rows of integers, however the program keeps them. */
export class Grid {
  /** The integer within one element. */
  readonly type: CType;
  readonly isText: boolean;
  private readonly offset: number;
  private readonly stride: number;
  /** Set for an array of arrays that no pointer leads to. Probes read its cells millions of times. */
  private readonly steady: Layout | null;

  private constructor(
    private readonly reader: Reader,
    readonly path: Path,
    readonly reference: Reference,
    element: CType,
    part: { type: CType; offset: number },
    /** Null unless it is one flat array. */
    private readonly width: (() => number) | null,
  ) {
    [this.type, this.offset, this.stride] = [part.type, part.offset, sizeOf(element)];
    this.isText = part.type.kind === "integer" && part.type.name.endsWith("char");
    this.steady = reference.fixed && !width ? layoutOfArrays(reference.fixed) : null;
  }

  /** Null if the path leads to nothing of that form. */
  static find(scope: Scope, path: Path, width?: number | Path): Grid | null {
    const reference = scope.find(path);
    const row = reference && elementType(reference.way.type);
    const element = row && (width === undefined ? elementType(row) : row);
    const part = reference && element && wayInto(element, reference.way.rest);
    if (!part || part.type.kind !== "integer" || part.hops.length + part.rest.length > 0)
      return null;
    const rowLength = width === undefined ? null : counter(scope, width);
    return new Grid(scope.reader, path, reference, element, part, rowLength);
  }

  /** All that there is room for. */
  size(): Size {
    const rows = this.rows();
    return { rows: rows.length, cols: rows.reduce((most, [, cols]) => Math.max(most, cols), 0) };
  }

  /** The length of its first row. */
  cols(): number {
    const { count, rowAt } = this.layout();
    return count > 0 ? rowAt(0)[1] : 0;
  }

  /** Null outside it. */
  datum(cell: Cell): Datum | null {
    const { count, rowAt } = this.layout();
    // Taking an array apart would go through its iterator, which is slow.
    const { 0: row, 1: col } = cell;
    const { 0: address, 1: length } = row >= 0 && row < count ? rowAt(row) : NO_ROW;
    if (col < 0 || col >= length) return null;
    return { type: this.type, address: address + col * this.stride + this.offset };
  }

  /** Row by row. A cell that does not exist, or has no value yet, reads as `blank`. */
  values({ rows, cols }: Size, blank: number): Int32Array {
    const { reader, type, stride, offset } = this;
    const all = this.steady ? this.wholeRows(rows, cols) : null;
    if (all) return all;
    const values = new Int32Array(rows * cols).fill(blank);
    this.rows(rows).forEach(([start, length], row) => {
      const count = Math.min(length, cols);
      const whole = this.numbersAt(start, count);
      if (whole) return values.set(whole, row * cols);
      for (let col = 0; col < count; col++) {
        const datum = { type, address: start + col * stride + offset };
        if (reader.isInitialised(datum)) values[row * cols + col] = reader.number(datum);
      }
    });
    return values;
  }

  /** Says which cell is at an address, for as long as the rows stay where they now are. */
  locator(): (address: number) => Cell | null {
    const { stride, offset } = this;
    const rows = this.rows().map(([start, length], row) => ({ start, length, row }));
    rows.sort((a, b) => a.start - b.start);
    return (address) => {
      const begun = countWhile(rows.length, (index) => rows[index].start <= address);
      if (begun === 0) return null;
      const { start, length, row } = rows[begun - 1];
      const col = (address - start - offset) / stride;
      return Number.isInteger(col) && col >= 0 && col < length ? [row, col] : null;
    };
  }

  /** The first rows of an array of arrays in one piece, if they are just this long. */
  private wholeRows(rows: number, cols: number): Int32Array | null {
    const { count, rowAt } = this.layout();
    const [start, length] = rowAt(0);
    return rows <= count && length === cols ? this.numbersAt(start, rows * cols) : null;
  }

  /** Null unless the numbers lie side by side, and all have values. */
  private numbersAt(address: number, length: number): Int32Array | null {
    const { reader, type, stride } = this;
    const whole: Datum = { type: { kind: "array", element: type, length }, address };
    const isPlain = stride === sizeOf(type) && reader.isInitialised(whole);
    return isPlain ? reader.numbers({ type, address }, length) : null;
  }

  private rows(limit: number = Infinity): Row[] {
    const { count, rowAt } = this.layout();
    return Array.from({ length: Math.min(count, limit) }, (_, row) => rowAt(row));
  }

  private layout(): Layout {
    if (!this.reference.isAlive) return NO_ROWS;
    return this.steady ?? this.layoutNow();
  }

  private layoutNow(): Layout {
    const { reader, reference, stride } = this;
    const outer = sequenceOf(reader, reference.datum());
    if (!outer) return NO_ROWS;
    if (this.width) {
      const width = this.width();
      const count = width > 0 ? Math.floor(outer.count / width) : 0;
      return { count, rowAt: (row) => [outer.at(row * width).address, width] };
    }
    const wholeRow = (row: number): Row => {
      const inner = sequenceOf(reader, outer.at(row));
      return inner?.count ? [inner.at(0).address, inner.count] : NO_ROW;
    };
    // Pointers into one block: each row stops where the next begins.
    const [first, second] =
      outer.type.kind === "pointer" && outer.count > 1 ? [0, 1].map(wholeRow) : [];
    const gap = first ? (second[0] - first[0]) / stride : 0;
    const longest = gap > 0 && gap < first[1] ? gap : Infinity;
    return {
      count: outer.count,
      rowAt(row) {
        const [address, length] = wholeRow(row);
        return [address, Math.min(length, longest)];
      },
    };
  }
}

function layoutOfArrays({ type, address }: Datum): Layout | null {
  if (type.kind !== "array" || type.element.kind !== "array" || !type.element.length) return null;
  const [length, bytes] = [type.element.length, sizeOf(type.element)];
  return { count: type.length ?? 0, rowAt: (row) => [address + row * bytes, length] };
}

/** A number, or what a variable holds when asked. Throws `Unbound`. */
export function counter(scope: Scope, count: number | Path): () => number {
  if (typeof count === "number") return () => count;
  const reference = scope.need(count);
  return () => reference.number() ?? 0;
}
