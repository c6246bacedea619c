import { MAX_SIDE } from "../maze";
import { withBlankCells } from "./blank-cells";
import type { SizeTest } from "./blank-edges";
import { isBlank, type Line } from "./lines";
import { readPacked } from "./packed";
import { readSeparated } from "./separated";
import { checkRectangle, countSymbols, tooLarge, type Sheet } from "./sheet";
import { isEndLetter, isVisibleFloor } from "./symbols";
import { isFilled, type WrittenRow } from "./written-rows";

/** Reads rows of cells. `lines` include the blank ones around them, which may be rows too. */
export function readGrid(lines: readonly Line[], fitsHeader: SizeTest): Sheet {
  // One more, for a row of column numbers.
  if (lines.filter((line) => !isBlank(line)).length > MAX_SIDE + 1) throw tooLarge();
  const written = readSeparated(lines) ?? readPacked(lines);
  const filled = written.rows.filter(isFilled);
  const { rows, assumptions } =
    filled.length > 0 && blankIsFloor(filled)
      ? withBlankCells(written, fitsHeader)
      : { rows: filled, assumptions: [] };
  checkRectangle(rows);
  return { form: written.form, rows, assumptions: [...written.assumptions, ...assumptions] };
}

/** It is unless another symbol does that job more often. A row of 0 and 1 has no blank cells. */
function blankIsFloor(rows: readonly WrittenRow[]): boolean {
  const counts = countSymbols(rows);
  const drawn = [...counts]
    .filter(([symbol]) => symbol !== " " && !isEndLetter(symbol))
    .sort((a, b) => b[1] - a[1]);
  const rivals = drawn.filter(([symbol], rank) => rank > 0 || isVisibleFloor(symbol));
  return (counts.get(" ") ?? 0) >= rivals.reduce((sum, [, count]) => sum + count, 0);
}
