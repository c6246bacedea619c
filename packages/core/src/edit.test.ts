import fc from "fast-check";
import { expect, it } from "vitest";
import { formatMaze, moveEntry, paint, parseOwnMaze, resize, toggleExit, type Maze } from "./index";
import { expectSound } from "./testing/invariants";

const maze = parseOwnMaze("S.# .## ..E");
const shown = (edited: Maze) => formatMaze(edited).trim().replaceAll("\n", " ");

it("paints cells, but not the entry or outside", () => {
  const topRow = [0, 1, 2, 3].map((col) => [0, col] as const);
  expect(shown(paint(maze, topRow, true))).toBe("S## .## ..E");
  expect(shown(paint(maze, topRow, false))).toBe("S.. .## ..E");
});

it("moves the entry into a wall by opening it, but never onto an exit", () => {
  expect(shown(moveEntry(maze, [1, 1]))).toBe("..# .S# ..E");
  expect(moveEntry(maze, [2, 2])).toBe(maze);
});

it("adds and removes exits, but keeps the last", () => {
  expect(shown(toggleExit(toggleExit(maze, [0, 2]), [2, 2]))).toBe("S.E .## ...");
  expect(toggleExit(maze, [2, 2])).toBe(maze);
});

it("grows with open cells, and brings in an exit that is cut off", () => {
  expect(shown(resize(maze, 3, 4))).toBe("S.#. .##. ..E.");
  expect(shown(resize(maze, 2, 2))).toBe("S. .E");
  expect(resize(maze, NaN, 5000)).toMatchObject({ rows: 2, cols: 1024 });
});

it("keeps the maze sound, and the one before it unchanged, through any edits", () => {
  const number = fc.integer({ min: -1, max: 6 });
  const cell = fc.tuple(number, number);
  const edits = fc.oneof(
    fc.tuple(fc.array(cell), fc.boolean()).map((args) => (m: Maze) => paint(m, ...args)),
    cell.map((to) => (m: Maze) => moveEntry(m, to)),
    cell.map((at) => (m: Maze) => toggleExit(m, at)),
    cell.map((size) => (m: Maze) => resize(m, ...size)),
  );
  fc.assert(
    fc.property(fc.array(edits, { size: "medium" }), (sequence) => {
      sequence.reduce((before, edit) => {
        const text = formatMaze(before);
        const after = edit(before);
        expectSound(after);
        expect(formatMaze(before)).toBe(text);
        return after;
      }, maze);
    }),
    { seed: 1, numRuns: 200 },
  );
});
