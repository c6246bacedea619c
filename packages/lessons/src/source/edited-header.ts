// A `maze.h` that was edited by hand: the maze in it, and another maze put in its place.
import { isWall, MAX_SIDE, MIN_SIDE, sameCell, type Cell, type Maze } from "@mazestep/core";
import { mazeHeader } from "./maze-header";

const FIELDS = {
  rows: /#define\s+ROWS\s+(\d+)[ \t]*$/dm,
  cols: /#define\s+COLS\s+(\d+)[ \t]*$/dm,
  grid: /\bmaze\s*\[ROWS\]\s*\[COLS\]\s*=\s*(\{[^;]*\})\s*;/d,
  entry: /\bentry\s*=\s*(\{[\d\s,]*\})\s*;/d,
  exits: /\bexits\s*\[\d*\]\s*=\s*(\{[\d\s,{}]*\})\s*;/d,
};
type Field = keyof typeof FIELDS;
const NAMES = Object.keys(FIELDS) as Field[];

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const VALUE = /[^\s,{}]+/g;
const IS_WALL = new Map(Object.entries({ 0: 1, WALL: 1, 1: 0, OPEN: 0 }));

/** Where a field's value starts, and its text with any comments blanked out. */
interface Found {
  readonly at: number;
  readonly code: string;
}

function fieldsIn(header: string): Record<Field, Found> | null {
  const code = header.replace(COMMENT, (comment) => " ".repeat(comment.length));
  const found = NAMES.flatMap((name) => {
    const match = FIELDS[name].exec(code);
    return match?.indices?.[1] ? [[name, { at: match.indices[1][0], code: match[1] }]] : [];
  });
  return found.length === NAMES.length ? (Object.fromEntries(found) as Record<Field, Found>) : null;
}

function cellsIn({ code }: Found): Cell[] {
  return [...code.matchAll(/(\d+)\s*,\s*(\d+)/g)].map(([, row, col]) => [Number(row), Number(col)]);
}

/** Null unless the size, every cell and the ends are written out plainly, and make a maze. */
export function mazeInHeader(header: string): Maze | null {
  const fields = fieldsIn(header);
  if (!fields) return null;
  const [rows, cols] = [Number(fields.rows.code), Number(fields.cols.code)];
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE) return null;
  const lines = (fields.grid.code.match(/\{[^{}]*\}/g) ?? []).map((row) => row.match(VALUE) ?? []);
  if (lines.length !== rows || lines.some(({ length }) => length !== cols)) return null;
  const values = lines.flat();
  if (!values.every((value) => IS_WALL.has(value))) return null;

  const walls = Uint8Array.from(values, (value) => IS_WALL.get(value) ?? 0);
  const [[entry], exits] = [cellsIn(fields.entry), cellsIn(fields.exits)];
  if (!entry || exits.length === 0 || exits.some((exit) => sameCell(exit, entry))) return null;
  const maze = { rows, cols, walls, entry, exits };
  return [entry, ...exits].some((end) => isWall(maze, end)) ? null : maze;
}

/** Only what differs is rewritten, so all else that was typed stays. Null as for `mazeInHeader`. */
export function headerWithMaze(header: string, maze: Maze): string | null {
  const [before, fields] = [mazeInHeader(header), fieldsIn(header)];
  const [old, fresh] = [before && fieldsIn(mazeHeader(before)), fieldsIn(mazeHeader(maze))];
  if (!before || !fields || !old || !fresh) return null;

  const isSameSize = before.rows === maze.rows && before.cols === maze.cols;
  const changes = NAMES.flatMap((name) => {
    const { at, code } = fields[name];
    if (old[name].code === fresh[name].code) return [];
    if (name !== "grid" || !isSameSize) return { at, length: code.length, text: fresh[name].code };
    return [...code.matchAll(VALUE)].flatMap(({ index, 0: { length } }, cell) =>
      before.walls[cell] === maze.walls[cell]
        ? []
        : { at: at + index, length, text: String(1 - maze.walls[cell]) },
    );
  });
  let next = 0;
  const pieces = changes
    .sort((a, b) => a.at - b.at)
    .map(({ at, length, text }) => {
      const kept = header.slice(next, at);
      next = at + length;
      return kept + text;
    });
  return pieces.join("") + header.slice(next);
}
