import type { Reader } from "@mazestep/recorder";
import { indexIn, subscriptsIn, valueIn } from "../shapes/subscripts";
import type { Term } from "../shapes/terms";
import { datumIn, isParameter, variablesOf } from "../shapes/variables";
import type { Activation, Variable } from "../shapes/variables";
import { integerIn } from "../shapes/ways";
import { foldingsIn } from "../study/flat";
import type { Cells, StudiedGrid } from "../study/grids";
import type { Seen } from "./changes";
import type { CellAt, TableMark } from "./types";

/** The variables by which a call can name the table. */
export function namesIn(
  reader: Reader,
  grid: StudiedGrid,
  cells: Cells,
  call?: Activation,
): Variable[] {
  return (variablesOf(reader.program).get(call?.frame.code ?? null) ?? []).filter(
    (each) => grid.cellsOf(reader, datumIn(reader, each, call))?.start === cells.start,
  );
}

type Pair = readonly [row: Variable | null, col: Variable | null];

/** The variables that a call subscripts the table with. */
function pairsIn(reader: Reader, grid: StudiedGrid, cells: Cells, call: Activation): Pair[] {
  const names = [...namesIn(reader, grid, cells, call), ...namesIn(reader, grid, cells)];
  const uses = subscriptsIn(reader.program, call.frame.code).filter(({ of }) => names.includes(of));
  const pairOf = (row: Term, col: Term | null): Pair => [indexIn(row), indexIn(col)];
  if (!grid.width) return uses.map(({ first, second }) => pairOf(first, second));
  return (uses.length > 0 ? foldingsIn(reader.program, call.frame.code) : [])
    .filter(({ width }) => valueIn(reader, call, width) === grid.width)
    .map(({ row, col }) => pairOf(row, col));
}

const numberIn = (reader: Reader, call: Activation, variable: Variable | null): number | null =>
  variable && integerIn(reader, datumIn(reader, variable, call));

/** The indexes of the innermost call that uses the table. */
export function marksOf(
  reader: Reader,
  grid: StudiedGrid,
  cells: Cells,
  calls: readonly Activation[],
): TableMark[] {
  for (const call of calls.slice(0, 2)) {
    const pairs = pairsIn(reader, grid, cells, call);
    if (pairs.length === 0) continue;
    return (["row", "col"] as const).flatMap((axis, i) =>
      [...new Set(pairs.map((pair) => pair[i]))].flatMap((variable) => {
        const at = numberIn(reader, call, variable);
        return variable && at !== null ? { name: variable.name, axis, at } : [];
      }),
    );
  }
  return [];
}

/** Whether each cell is just the next in reading order, so that a line through them says nothing. */
export function isInReadingOrder(trail: readonly CellAt[]): boolean {
  return trail.slice(1).every(([row, col], i) => {
    const [lastRow, lastCol] = trail[i];
    return row === lastRow ? col === lastCol + 1 : row === lastRow + 1 && col < lastCol - 1;
  });
}

/** The cell that each call of a recursion was given, outermost first. */
export function trailOf(
  reader: Reader,
  grid: StudiedGrid,
  cells: Cells,
  calls: readonly Activation[],
): CellAt[] {
  const given = new Map<Activation["frame"]["code"], Pair | undefined>();
  return [...calls].reverse().flatMap((call) => {
    const { code } = call.frame;
    if (!given.has(code)) {
      const pairs = pairsIn(reader, grid, cells, call);
      given.set(
        code,
        pairs.find((pair) => pair.every((each) => each && isParameter(each))),
      );
    }
    const [row, col] = (given.get(code) ?? [null, null]).map((each) =>
      numberIn(reader, call, each),
    );
    return row !== null && col !== null && cells.at(row, col) ? [[row, col] as const] : [];
  });
}

/** A pointer to a cell marks its row, and its column too unless it stands for the whole row. */
export function pointerMarksOf(
  reader: Reader,
  call: Activation | undefined,
  seen: readonly Seen[],
  names: readonly string[],
): TableMark[] {
  const variables = (call && variablesOf(reader.program).get(call.frame.code)) ?? [];
  return variables.flatMap((variable): TableMark[] => {
    const { name, type } = variable;
    const datum =
      type.kind === "pointer" && !names.includes(name) && datumIn(reader, variable, call);
    const target = datum ? reader.follow(datum.address).address : null;
    const cell = seen.find((each) => each.datum.address === target);
    if (!cell) return [];
    const row = { name, axis: "row", at: cell.row } as const;
    return cell.col === 0 ? [row] : [row, { name, axis: "col", at: cell.col }];
  });
}
