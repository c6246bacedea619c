import { summarise, type Datum, type Reader } from "@mazestep/recorder";
import type { GridSize } from "../shapes/rows";
import type { Access, Study } from "../study/facts";
import type { StudiedGrid } from "../study/grids";

/** Values that no step was seen to use are looked for in so many rows and columns. */
const SEARCHED = 32;

const isCharacter = ({ type }: Datum): boolean => type.kind === "integer" && type.name === "char";

/** A character stands without its quotes, and a truth value as one letter. */
export function cellText(reader: Reader, datum: Datum): string {
  const { type } = datum;
  // The commonest case by far, for each cell at each step.
  if (
    type.kind === "integer" &&
    type.size === 4 &&
    !type.enumerators &&
    reader.isInitialised(datum)
  )
    return String(reader.number(datum));
  const text = summarise(reader, datum);
  if (isCharacter(datum) && text === "0") return "";
  return { true: "T", false: "F" }[text] ?? text.replace(/^'(.)'$/, "$1");
}

/** All but the writes that only fill a table with one value before it is used. */
function withoutFill(accesses: readonly Access[]): Access[] {
  const firstRead = accesses.find(({ isWrite }) => !isWrite)?.step ?? 0;
  const early = accesses.filter(({ step, call }) => step < firstRead && !call.isInRecursion);
  const filler = early.at(early.length >> 1)?.value;
  const fill = new Set(early.filter(({ value }) => value === filler));
  return accesses.filter((each) => !fill.has(each));
}

/** The part of a table that the run uses. Programs often declare far more than they need. */
export function extentOf({ recording, samples }: Study, grid: StudiedGrid): GridSize {
  let [rows, cols] = [0, 0];
  function include(row: number, col: number): void {
    [rows, cols] = [Math.max(rows, row + 1), Math.max(cols, col + 1)];
  }
  for (const { row, col } of withoutFill(grid.accesses)) include(row, col);

  return recording.read(grid.accesses.at(-1)?.step ?? samples.at(-1) ?? 0, (reader) => {
    const cells = grid.cellsIn(reader);
    if (!cells) return { rows: Math.max(1, rows), cols: Math.max(1, cols) };
    const lengths = Array.from({ length: Math.min(cells.rows, SEARCHED) }, (_, row) =>
      cells.lengthOf(row),
    );
    const whole = { rows: cells.rows, cols: Math.max(1, ...lengths) };
    const corner = cells.at(whole.rows - 1, whole.cols - 1);
    const blanks = ["?", corner ? cellText(reader, corner) : "", ...(corner ? [] : ["0"])];
    for (const [row, length] of lengths.entries())
      for (let col = 0; col < Math.min(length, SEARCHED); col++) {
        const datum = row < rows && col < cols ? null : cells.at(row, col);
        if (datum && !blanks.includes(cellText(reader, datum))) include(row, col);
      }
    // One spare row or column is more likely a border than room to grow. Text ends with one.
    const spare = corner && isCharacter(corner) && blanks[1] === "" ? 0 : 1;
    const isCropped = rows > 0 && (whole.rows - rows > 1 || whole.cols - cols > spare);
    return isCropped
      ? { rows, cols }
      : { rows: Math.max(rows, whole.rows), cols: Math.max(cols, whole.cols) };
  });
}
