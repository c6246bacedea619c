import { summarise, type Datum, type Reader } from "@mazestep/recorder";
import { levelsOf, Rows, type GridSize } from "../shapes/rows";
import { datumOf, type Variable } from "../shapes/variables";
import { callsWith } from "../study/calls";
import type { Study } from "../study/facts";

/** So much is compared of a sequence that was used under another name, as through a pointer. */
const USUAL_LENGTH = 32;

/** The numbers in a sequence or a grid, for comparing them with another run's. */
export class Contents {
  readonly name: string;
  /** The part that the run was seen to use. */
  readonly extent: GridSize;

  private constructor(
    private readonly study: Study,
    private readonly variable: Variable,
  ) {
    this.name = variable.name;
    const accesses = study.uses.get(variable)?.accesses ?? [];
    const reach = (axis: "row" | "col"): number =>
      accesses.reduce((most, each) => Math.max(most, each[axis] + 1), 1);
    this.extent = { rows: reach("row"), cols: accesses.length > 0 ? reach("col") : USUAL_LENGTH };
  }

  /** Null for linked nodes. */
  static of(study: Study, variable: Variable): Contents | null {
    return levelsOf(variable.type) > 0 ? new Contents(study, variable) : null;
  }

  /** Row after row. A cell with no number counts as 0, so room that is not used changes nothing. */
  read(reader: Reader, { rows, cols }: GridSize): number[] | null {
    const all = this.rowsIn(reader);
    if (!all) return null;
    const values = new Array<number>(rows * cols).fill(0);
    for (let row = 0; row < Math.min(rows, all.count); row++) {
      const cells = all.row(row);
      if (!cells || !["integer", "float"].includes(cells.type.kind)) continue;
      for (let col = 0; col < Math.min(cols, cells.count); col++) {
        const cell = cells.at(col);
        if (reader.isInitialised(cell)) values[row * cols + col] = reader.number(cell) || 0;
      }
    }
    return values;
  }

  /** The name of the cell with this index in what `read` gave, and its value if it exists. */
  cell(reader: Reader, { cols }: GridSize, index: number): { name: string; value: string | null } {
    const [row, col] = [Math.floor(index / cols), index % cols];
    const datum: Datum | null = this.rowsIn(reader)?.at(row, col) ?? null;
    const name = `${this.name}${levelsOf(this.variable.type) === 2 ? `[${row}]` : ""}[${col}]`;
    return { name, value: datum && reader.isInitialised(datum) ? summarise(reader, datum) : null };
  }

  private rowsIn(reader: Reader): Rows | null {
    const { variable, study } = this;
    const calls = variable.code ? callsWith(study, reader, [variable]) : [];
    return Rows.of(reader, datumOf(reader, variable, calls));
  }
}
