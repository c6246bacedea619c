import { remembered, type CType, type Datum, type Reader, type Sequence } from "@mazestep/recorder";
import { levelsOf, Rows } from "../shapes/rows";
import { datumOf, type Activation, type Variable } from "../shapes/variables";
import { elementType } from "../shapes/ways";
import { callsWith } from "./calls";
import type { Access, Study } from "./facts";
import { flatWidthOf } from "./flat";

/** A grid at one instant. */
export interface Cells {
  readonly rows: number;
  /** Where it begins, which is the same under each of its names. */
  readonly start: number;
  lengthOf(row: number): number;
  /** Null outside it. */
  at(row: number, col: number): Datum | null;
}

/** A variable that is used as a grid, whether it has rows or is one flat sequence. */
export class StudiedGrid {
  private static readonly known = remembered((study: Study) =>
    remembered((variable: Variable) => {
      const [levels, use] = [levelsOf(variable.type), study.uses.get(variable)];
      const width = levels === 1 && use ? flatWidthOf(study, use) : null;
      const element = elementType(variable.type);
      const cell = width ? element : levels === 2 && element ? elementType(element) : null;
      return cell && new StudiedGrid(study, variable, cell, width);
    }),
  );
  /** By row and column, even for a flat one. */
  readonly accesses: readonly Access[];

  private constructor(
    private readonly study: Study,
    readonly variable: Variable,
    readonly cellType: CType,
    /** Null unless it is flat. */
    readonly width: number | null,
  ) {
    const accesses = study.uses.get(variable)?.accesses ?? [];
    this.accesses = width
      ? accesses.map((each) => ({
          ...each,
          row: Math.floor(each.col / width),
          col: each.col % width,
        }))
      : accesses;
  }

  static of(study: Study, variable: Variable): StudiedGrid | null {
    return this.known(study)(variable);
  }

  /** The calls in progress, with the one that owns it. */
  callsAt(reader: Reader, point: Activation["point"] = null): Activation[] {
    return callsWith(this.study, reader, [this.variable], point);
  }

  /** Null while it does not exist. */
  cellsIn(reader: Reader, calls: readonly Activation[] = this.callsAt(reader)): Cells | null {
    return this.cellsOf(reader, datumOf(reader, this.variable, calls));
  }

  /** Reads any value as a grid of this form. */
  cellsOf(reader: Reader, datum: Datum | null): Cells | null {
    const { width } = this;
    const rows = datum && levelsOf(datum.type) === (width ? 1 : 2) ? Rows.of(reader, datum) : null;
    if (!rows?.outer.count) return null;
    const { outer } = rows;
    const start = outer.at(0).address;
    if (width)
      return {
        rows: Math.ceil(outer.count / width),
        start,
        lengthOf: (row) => Math.max(0, Math.min(width, outer.count - row * width)),
        at: (row, col) => (col >= 0 && col < width ? rows.at(0, row * width + col) : null),
      };
    // Cells are asked for row by row.
    let latest = { index: -1, row: rows.row(-1) };
    const rowAt = (index: number): Sequence | null =>
      (latest.index === index ? latest : (latest = { index, row: rows.row(index) })).row;
    const lengthOf = (row: number): number => rowAt(row)?.count ?? 0;
    const at = (row: number, col: number): Datum | null =>
      col >= 0 && col < lengthOf(row) ? (rowAt(row)?.at(col) ?? null) : null;
    return { rows: rows.count, start, lengthOf, at };
  }
}
