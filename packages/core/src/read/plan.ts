import type { Cell, Grid } from "../maze";
import type { Legend } from "./legend";
import { unknownSymbol, type Sheet } from "./sheet";

/** A sheet read through a legend: its walls, and the ends that its letters mark. */
export interface Plan extends Grid {
  readonly entries: readonly Cell[];
  readonly exits: readonly Cell[];
}

export function planOf(sheet: Sheet, legend: Legend): Plan {
  const rows = sheet.rows.length;
  const cols = sheet.rows[0].cells.length;
  const walls = new Uint8Array(rows * cols);
  const entries: Cell[] = [];
  const exits: Cell[] = [];
  sheet.rows.forEach(({ cells, locate }, row) => {
    for (let col = 0; col < cols; col++) {
      const meaning = legend.meanings.get(cells[col]);
      if (meaning === undefined) throw unknownSymbol(cells[col], locate(col));
      if (meaning === "wall") walls[row * cols + col] = 1;
      else if (meaning === "entry") entries.push([row, col]);
      else if (meaning === "exit") exits.push([row, col]);
    }
  });
  return { rows, cols, walls, entries, exits };
}
