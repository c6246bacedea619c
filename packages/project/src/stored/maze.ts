import { isWall, MAX_SIDE, MIN_SIDE, sameCell, type Maze } from "@mazestep/core";
import * as v from "valibot";

const [WALL, OPEN] = ["#", "."];

const index = v.pipe(v.number(), v.integer());
const cell = v.strictTuple([index, index]);
const row = v.pipe(v.string(), v.minLength(MIN_SIDE), v.maxLength(MAX_SIDE), v.regex(/^[#.]*$/));

/** The ends are listed, not drawn, because the order of the exits is part of the program. */
export const maze: v.GenericSchema<unknown, Maze> = v.pipe(
  v.object({
    rows: v.pipe(
      v.array(row),
      v.minLength(MIN_SIDE),
      v.maxLength(MAX_SIDE),
      v.check((rows) => rows.every(({ length }) => length === rows[0].length)),
    ),
    entry: cell,
    exits: v.pipe(v.array(cell), v.nonEmpty()),
  }),
  v.transform(({ rows, entry, exits }): Maze => ({
    rows: rows.length,
    cols: rows[0].length,
    walls: Uint8Array.from(rows.join(""), (symbol) => Number(symbol === WALL)),
    entry,
    exits,
  })),
  v.check(
    (read) =>
      !isWall(read, read.entry) &&
      read.exits.every((exit) => !isWall(read, exit) && !sameCell(exit, read.entry)),
  ),
);

const isMaze = (value: unknown): value is Maze =>
  value instanceof Object && "walls" in value && value.walls instanceof Uint8Array;

/** JSON, with each maze in the form that `maze` reads. */
export function stringify(stored: object, indent?: number): string {
  function replace(_key: string, value: unknown): unknown {
    if (!isMaze(value)) return value;
    const { cols, walls, entry, exits } = value;
    const symbols = walls.map((wall) => (wall ? WALL : OPEN).charCodeAt(0));
    const rows = new TextDecoder().decode(symbols).match(new RegExp(`.{${cols}}`, "g"));
    return { rows, entry, exits };
  }
  return JSON.stringify(stored, replace, indent);
}
