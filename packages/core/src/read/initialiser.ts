import { MAX_SIDE } from "../maze";
import { findArrays, type ArrayRow } from "./c-arrays";
import { declaredEnds, endOf } from "./c-ends";
import { Refusal, type Assumption } from "./reading";
import { checkRectangle, tooLarge, type Place, type Sheet } from "./sheet";

/** How far before an initialiser its declaration is looked for. */
const DECLARATION_LENGTH = 120;

/** Reads the largest table in a piece of C, or gives nothing if the text has none. */
export function readInitialiser(text: string): Sheet | undefined {
  if (!/[{[]/.test(text)) return undefined;
  const arrays = findArrays(text);
  const tables = arrays
    .filter((array) => endOf(text, array) === undefined)
    .filter((array) => array.rows.some((row) => row.values.length > 1))
    .map((array) => {
      const declared = declaredSize(text, array.start);
      const isFlat = array.rows.length === 1 && !array.rows[0].isString;
      const rows = isFlat ? fold(text, array.rows[0], declared[1]) : array.rows;
      const cells = rows.reduce((sum, row) => sum + row.values.length, 0);
      return { ...array, rows, declared, cells };
    })
    .filter((table) => table.rows.length > 1);
  if (tables.length === 0) return undefined;

  const table = tables.reduce((best, next) => (next.cells > best.cells ? next : best));
  const rows = table.rows.map(({ values, offsets }) => ({
    cells: values,
    locate: (index: number) => placeOf(text, offsets[index] ?? table.start),
  }));
  checkRectangle(rows);
  if (table.brokenAt !== undefined) {
    throw new Refusal({ kind: "unfinished", line: placeOf(text, table.brokenAt).line });
  }

  const { line } = placeOf(text, table.start);
  const assumptions = checkDeclaration(table.declared, table.rows, line);
  if (tables.length > 1) assumptions.unshift({ kind: "largest-array", line });
  const coordinates = declaredEnds(text, arrays, (offset) => placeOf(text, offset).line);
  return { form: "initialiser", rows, coordinates, assumptions };
}

type DeclaredSize = readonly [rows?: number, cols?: number];

/** The sides in `maze[10][10] =`, where they are plain numbers. */
function declaredSize(text: string, start: number): DeclaredSize {
  const before = text.slice(Math.max(0, start - DECLARATION_LENGTH), start);
  const match = /\[([^[\]]*)\]\s*(?:\[([^[\]]*)\]\s*)?=\s*$/.exec(before);
  const side = (written = ""): number | undefined =>
    /^\d+$/.test(written.trim()) ? Number(written) : undefined;
  // One side alone counts strings, or all the cells; neither is worth checking.
  return match?.[2] === undefined ? [] : [side(match[1]), side(match[2])];
}

/** C lets an array be larger than its initialiser, and students often declare room to spare. */
function checkDeclaration(size: DeclaredSize, table: ArrayRow[], line: number): Assumption[] {
  const rows = table.length;
  const cols = table[0].values.length;
  const [declaredRows = rows, declaredCols = cols] = size;
  const facts = { line, declared: `${declaredRows}×${declaredCols}`, rows, cols };
  if (declaredRows < rows || declaredCols < cols) {
    throw new Refusal({ kind: "size-mismatch", ...facts });
  }
  const spare = declaredRows > rows || (declaredCols > cols && !table[0].isString);
  return spare ? [{ kind: "partly-filled-array", ...facts }] : [];
}

/** An initialiser without inner braces breaks where its declaration says, or else with its lines. */
function fold(text: string, flat: ArrayRow, cols?: number): ArrayRow[] {
  const { values, offsets } = flat;
  const rows: ArrayRow[] = [];
  let start = 0;
  for (let end = 1; end <= values.length; end++) {
    const breaks = cols
      ? end % cols === 0
      : text.slice(offsets[end - 1], offsets[end] ?? 0).includes("\n");
    if (!breaks && end < values.length) continue;
    rows.push({ ...flat, values: values.slice(start, end), offsets: offsets.slice(start, end) });
    if (rows.length > MAX_SIDE) throw tooLarge();
    start = end;
  }
  return rows;
}

function placeOf(text: string, offset: number): Place {
  let line = 1;
  let lineStart = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}
